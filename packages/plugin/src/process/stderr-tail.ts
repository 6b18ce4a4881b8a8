const LINE_LENGTH = 500;
const TAIL_LINES = 12;
const PANIC_LINES = 60;
const PANIC = /^(?:panic|fatal error): /;
const LOG_RECORD = /^\{|^.{0,40}\[(?:TRACE|DEBUG|INFO|WARN|ERROR)\]/;

/** Replaces what would steer a terminal. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\t\n]/gu, "\uFFFD");
}

/**
 * The little of a provider's stderr that explains its death, in constant memory: the start of a Go panic, or else the
 * last lines. Log records are left out, as they can hold request bodies and so secrets.
 */
export class StderrTail {
  #lines: string[] = [];
  #partial = "";
  #panicked = false;
  /** A plain-text log record can span many lines, and nothing marks its end. */
  #inRecord = false;

  append(text: string): void {
    const lines = (this.#partial + text).split("\n");
    this.#partial = (lines.pop() ?? "").slice(0, LINE_LENGTH);
    for (const line of lines) this.#keep(line);
  }

  text(): string {
    this.append("\n");
    return printable(this.#lines.join("\n")).trim();
  }

  #keep(line: string): void {
    if (!this.#panicked && PANIC.test(line)) {
      this.#panicked = true;
      this.#lines = [];
    }
    if (this.#panicked) {
      if (this.#lines.length >= PANIC_LINES) return;
    } else if (LOG_RECORD.test(line)) {
      this.#inRecord ||= !line.startsWith("{");
      return;
    } else if (this.#inRecord) {
      return;
    } else if (this.#lines.length >= TAIL_LINES) {
      this.#lines.shift();
    }
    this.#lines.push(line.slice(0, LINE_LENGTH).trimEnd());
  }
}
