import { fstatSync } from "node:fs";
import type { Input } from "./input.ts";
import { Output } from "./output.ts";

const DEFAULT_WIDTH = 78;

/** The process's three streams. */
export class Terminal {
  readonly #out = new Output(1);
  readonly #error = new Output(2);
  #input: Promise<Input> | undefined;

  get width(): number {
    // Touching process.stdout loads Node's streams, which output to a pipe or file never needs.
    return (fstatSync(1).isCharacterDevice() && process.stdout.columns) || DEFAULT_WIDTH;
  }

  print(text: string): void {
    this.#out.write(text);
  }

  /** Comes after all that was printed before it, where both streams go to one place. */
  printError(text: string): void {
    if (text === "") return;
    this.flush();
    this.#error.write(text);
    this.#error.flush();
  }

  flush(): void {
    this.#out.flush();
  }

  input(): Promise<Input> {
    return (this.#input ??= import("./input.ts").then(({ Input }) => new Input()));
  }

  exit(status: number): never {
    this.flush();
    const { failure } = this.#out;
    if (failure) this.printError(`Error: The output is incomplete: ${failure.message}\n`);
    return process.exit(failure && status === 0 ? 1 : status);
  }
}
