import { Layout } from "../description/layout.ts";
import { isBlock, isReadable, isResource } from "../description/program.ts";
import type { Block, Call, Declaration, Key, Keys, Link, Module, Named, Resource } from "../description/program.ts";
import type { Shape, Text } from "../description/program.ts";
import type { Random } from "./random.ts";

/** What a history may hold beyond what the peers accept. */
export interface Features {
  /** Expansions that are unknown while planning. */
  deferral: boolean;
  /** References that close a cycle of blocks. */
  cycles: boolean;
  /** A computed key in `depends_on`, and a trigger without instances. */
  extensions: boolean;
  /** Provider configurations that read resources, ephemeral resources and provisioners. */
  services: boolean;
  /** Replacements that hang on a data source which a change puts off, and plans with a minimal refresh. */
  lookups?: boolean;
  /** Deferred blocks that are attached to an object which is replaced meanwhile. */
  attachments?: boolean;
}

/** Where an expression is written. */
interface Site {
  layout: Layout;
  writer: Declaration;
  /** Whether `count.index` or `each` can be used. */
  repeated: boolean;
}

/** Writes declarations and expressions at random. What it gets wrong is for `mend` to put right. */
export class Author {
  readonly random: Random;
  readonly features: Features;
  #serial = 0;

  constructor(random: Random, features: Features) {
    this.random = random;
    this.features = features;
  }

  fresh(prefix: string): string {
    return `${prefix}${++this.#serial}`;
  }

  program(): Module {
    const program: Module = { declarations: [], refactorings: [] };
    program.declarations.push(this.resource());
    for (let left = this.random.between(2, 5); left > 0; left--) program.declarations.push(this.declaration(0));
    if (this.random.chance(0.25)) this.#insert(program, this.#environments());
    if (this.features.services && this.random.chance(0.7)) this.#insert(program, this.#provider());
    if (this.features.services && this.random.chance(0.7)) this.#insert(program, this.#named("ephemeral"));
    if (this.random.chance(0.6)) program.declarations.push(this.#named("output"));
    for (const each of program.declarations) this.fill(program, each);
    if (this.features.deferral && this.random.chance(0.6)) this.#hangOnChange(program);
    if (this.features.lookups) this.#hangOnLookup(program);
    if (this.features.attachments) this.#attachDeferred(program);
    return program;
  }

  /** Has a change of the first resource replace a second, and defer later ones that read the second or each other. */
  #attachDeferred({ declarations }: Module): void {
    const { random } = this;
    const first = Object.assign(declarations[0] as Resource, { repeat: undefined, input: this.literal() });
    const changing = () => this.#fieldOfFirst(first, "output");
    const replaced = {
      ...this.resource(),
      repeat: undefined,
      replaceOn: random.chance(0.5) ? changing() : this.literal(),
    };
    if (replaced.replaceOn.kind === "literal") replaced.triggers = [{ source: first.name }];
    declarations.splice(1, 0, replaced);
    declarations.push(this.resource());
    const chain: Resource[] = [replaced];
    for (const each of declarations.slice(2).filter(isResource)) {
      const source = random.pick(chain)!;
      const read = { ...this.#fieldOfFirst(source, source.replaceOn ? "output" : "input"), guarded: true };
      if (each.kind === "data" || random.chance(0.3)) each.input = read;
      else each.replaceOn = read;
      if (random.chance(0.7))
        each.repeat = { shape: random.pick(["count", "each"]), keys: { kind: "computed", from: changing() } };
      chain.push(each);
    }
  }

  /** Has a data source put off whenever a resource changes, and later resources replaced by it or by each other. */
  #hangOnLookup(program: Module): void {
    const { random } = this;
    const { declarations } = program;
    const lookup = { ...this.resource("data"), repeat: undefined, dependsOn: [{ source: declarations[0]!.name }] };
    declarations.splice(1, 0, lookup);
    if (random.chance(0.3)) lookup.input = this.#fieldOfFirst(declarations[0] as Resource, "output");
    const chain: Resource[] = [lookup];
    for (const each of declarations.slice(2).filter(isResource)) {
      if (each.kind === "data" || random.chance(0.2)) continue;
      each.replaceOn = this.#fieldOfFirst(random.pick(chain)!, random.pick(["id", "output"]));
      chain.push(each);
    }
  }

  #fieldOfFirst({ name }: Resource, field: string): Text {
    return { kind: "select", source: name, key: { kind: "fixed", ordinal: 0 }, field, guarded: false, viaEach: false };
  }

  /** Puts a declaration where there is something before it to read, and something after it to use it. */
  #insert({ declarations }: Module, added: Declaration): void {
    declarations.splice(this.random.between(1, declarations.length - 1), 0, added);
  }

  /** Has a block deferred whenever an earlier resource changes. That one may trigger it. Another shares its secret. */
  #hangOnChange(program: Module): void {
    const { random } = this;
    const layout = new Layout(program);
    const block = random.pick(program.declarations.slice(1).filter(isBlock));
    const source = block && random.pick(this.#earlier(layout, block).filter(({ kind }) => kind === "resource"));
    if (!block || !source) return;
    const from = this.#fieldOfFirst(source as Resource, "output");
    block.repeat = { shape: random.pick(["count", "each"]), keys: { kind: "computed", from } };
    if (block.kind !== "resource") return;
    if (random.chance(0.5)) block.triggers.push({ source: source.name });
    const other = random.pick(
      layout.all.filter(isResource).filter((each) => each.kind === "resource" && each !== source),
    );
    for (const reader of [block, other!]) reader.secret ??= layout.all.find(({ kind }) => kind === "ephemeral")?.name;
  }

  #provider(): Named {
    return {
      ...this.#named("provider"),
      whileUnknown: this.random.pick([undefined, "gone", "gone", "fail", "refuse"]),
    };
  }

  /** Two instances of a module that has a module and a second resource inside. */
  #environments(): Call {
    const call = this.#call(1);
    const { declarations } = call.module;
    call.repeat = { shape: this.random.pick(["count", "each"]), keys: { kind: "fixed", ordinals: [0, 1] } };
    const outputs = declarations.findIndex(({ kind }) => kind === "output");
    declarations.splice(outputs, 0, ...(this.random.chance(0.6) ? [this.#call(2)] : []), this.resource());
    return call;
  }

  /** A declaration that refers to nothing yet. */
  declaration(depth: number): Declaration {
    return this.random.weighted<Declaration>(
      [10, () => this.resource()],
      [1.5, () => this.resource("data")],
      [3, () => this.#named("local")],
      [[4, 1.5, 0][depth]!, () => this.#call(depth + 1)],
    );
  }

  resource(kind: Resource["kind"] = "resource"): Resource {
    const createBeforeDestroy = kind === "resource" && this.random.chance(0.12);
    const rest = { input: this.literal(), triggers: [], createBeforeDestroy, keepsName: false };
    return { kind, ...this.#identity(kind[0]!), ...this.#repeat(0.6), ...rest };
  }

  #call(depth: number): Call {
    const some = (low: number, high: number, make: () => Declaration) =>
      Array.from({ length: this.random.between(low, high) }, make);
    const declarations = [
      ...some(0, 2, () => this.#named("variable")),
      this.resource(),
      ...some(0, 2, () => this.declaration(depth)),
      ...some(1, 2, () => this.#named("output")),
    ];
    return { kind: "call", ...this.#identity("m"), ...this.#repeat(0.55), module: { declarations, refactorings: [] } };
  }

  #named(kind: Named["kind"]): Named {
    const isObject = (kind === "local" || kind === "variable") && this.random.chance(0.35);
    const parts = isObject ? [this.literal(), this.literal()] : [this.literal()];
    return { kind, ...this.#identity(kind[0]!), parts };
  }

  #identity(prefix: string) {
    const name = this.fresh(prefix);
    return { name, label: name, dependsOn: [] };
  }

  #repeat(probability: number): Pick<Block, "repeat"> {
    const shape = this.random.pick(["count", "each"]);
    return this.random.chance(probability) ? { repeat: { shape, keys: this.fixedKeys(shape) } } : {};
  }

  fixedKeys(shape: Shape): Keys {
    const ordinals = [0, 1, 2].slice(0, this.random.pick([0, 1, 1, 2, 2, 2, 2, 2, 3, 3]));
    if (shape === "each" && ordinals.length > 1 && this.random.chance(0.15)) ordinals.shift();
    return { kind: "fixed", ordinals };
  }

  literal(): Text {
    return { kind: "literal", text: this.random.pick(["w", "x", "yy", "zz", "uuu", "vvvv"]) };
  }

  /** Gives a new declaration of the program, and all inside it, its references. */
  fill(program: Module, each: Declaration): void {
    const { random } = this;
    const layout = new Layout(program);
    if (isBlock(each) && each.repeat && random.chance(0.5)) this.rekey(layout, each);
    if (each.kind === "local" || each.kind === "variable") {
      const earlier = this.#earlier(layout, layout.writerOf(each)).filter(({ name }) => layout.block(name));
      const blocks = this.#visible(layout, layout.writerOf(each)).filter(isBlock);
      const alias = random.chance(0.35) ? random.pick([...earlier, ...blocks]) : undefined;
      if (alias) Object.assign(each, { alias: alias.name, parts: [] });
    }
    this.rewire(layout, each);
    if (isResource(each) && this.features.services) this.#chooseServices(layout, each);
    if (each.kind === "call") for (const inner of each.module.declarations) this.fill(program, inner);
  }

  #chooseServices(layout: Layout, each: Resource): void {
    const { random } = this;
    const any = (wanted: Named["kind"]) => random.pick(layout.all.filter(({ kind }) => kind === wanted))?.name;
    if (random.chance(0.5)) each.provider = any("provider");
    if (each.kind === "resource" && random.chance(0.5)) each.secret = any("ephemeral");
    if (each.kind === "resource" && random.chance(0.12)) each.provisioned = true;
  }

  rekey(layout: Layout, block: Block): void {
    const { random, features } = this;
    const repeat = block.repeat!;
    const site = { layout, writer: block, repeated: false };
    const earlier = this.#earlier(layout, block);
    const over = random.pick(earlier.filter(({ name }) => layout.block(name)?.repeat?.shape === repeat.shape));
    const single = random.pick(earlier.filter((each) => each.kind === "resource" && !each.repeat));
    const key: Key = { kind: "fixed", ordinal: 0 };
    const id =
      single && ({ kind: "select", source: single.name, key, field: "id", guarded: false, viaEach: false } as const);
    repeat.keys = random.weighted<Keys>(
      [2, () => this.fixedKeys(repeat.shape)],
      [over ? 6 : 0, () => ({ kind: "over", source: over!.name, keysOnly: random.chance(0.25) })],
      [features.deferral ? 5 : 0, () => ({ kind: "computed", from: this.#reference(site) })],
      [features.deferral ? 1.5 : 0, () => ({ kind: "sharp", from: id ?? this.#reference(site) })],
    );
  }

  /** Writes a declaration's expressions and links anew. */
  rewire(layout: Layout, each: Declaration): void {
    const { random } = this;
    const writer = layout.writerOf(each);
    const site = { layout, writer, repeated: isBlock(writer) && writer.repeat !== undefined };
    if (isBlock(each) || each.kind === "output")
      each.dependsOn = random.chance(0.18) ? this.#links(site, isBlock, this.features.extensions) : [];
    if (!isBlock(each)) each.parts = each.parts.map(() => this.#text(site, 0));
    if (!isResource(each)) return;
    each.input = this.#text(site, 0);
    if (each.kind === "data") return;
    each.replaceOn = random.chance(0.45) ? (random.chance(0.5) ? this.literal() : this.#text(site, 1)) : undefined;
    each.triggers = random.chance(0.12) ? this.#links(site, ({ kind }) => kind === "resource", true) : [];
    if (this.features.cycles && each.repeat && random.chance(0.4))
      each.input = { kind: "concat", parts: [each.input, this.#neighbour(each)] };
  }

  /** Reads the instance before or after one's own. */
  #neighbour({ name }: Resource): Text {
    const { random } = this;
    const key: Key = { kind: "own", offset: random.pick([-1, -1, -1, 1]) };
    const field = random.pick(["id", "output"]);
    const read: Text = { kind: "select", source: name, key, field, guarded: false, viaEach: false };
    return random.chance(0.6) ? { kind: "if", test: key.offset < 0 ? 0 : 1, yes: this.literal(), no: read } : read;
  }

  #earlier(layout: Layout, writer: Declaration): Declaration[] {
    const { declarations } = layout.moduleOf(layout.callOf(writer));
    return declarations.slice(0, declarations.indexOf(writer)).filter(isReadable);
  }

  /** Mostly what is declared earlier. The peers too accept some references forwards, into a module. */
  #visible(layout: Layout, writer: Declaration): Declaration[] {
    const forwards = this.features.cycles ? (writer.kind === "call" ? 0.5 : 0.15) : 0.04;
    if (!this.random.chance(forwards)) return this.#earlier(layout, writer);
    return layout.moduleOf(layout.callOf(writer)).declarations.filter(isReadable);
  }

  #links({ layout, writer }: Site, fits: (each: Declaration) => boolean, allowsOwn: boolean): Link[] {
    const source = this.random.pick(this.#visible(layout, writer).filter(fits))?.name;
    const key = this.random.pick<Link["key"]>([undefined, undefined, 0, allowsOwn ? "own" : undefined]);
    return source ? [{ source, key }] : [];
  }

  #text(site: Site, depth: number): Text {
    const inner = () => this.#text(site, depth + 1);
    const nested = [1, 0.3, 0][depth]!;
    const test = () => (site.repeated && this.random.chance(0.4) ? this.random.between(0, 1) : inner());
    return this.random.weighted<Text>(
      [1, () => this.literal()],
      [7, () => this.#reference(site)],
      [4 * nested, () => ({ kind: "concat", parts: [this.random.chance(0.5) ? this.literal() : inner(), inner()] })],
      [2 * nested, () => ({ kind: "if", test: test(), yes: inner(), no: inner() })],
      [nested, () => ({ kind: "try", first: inner(), unreached: inner() })],
    );
  }

  #reference(site: Site): Text {
    const { random } = this;
    const { layout, writer, repeated } = site;
    const keys = repeated && isBlock(writer) ? writer.repeat?.keys : undefined;
    const partner = keys?.kind === "over" && random.chance(0.6) ? keys.source : undefined;
    const source = partner ?? random.pick(this.#visible(layout, writer))?.name;
    if (!source) return this.literal();
    const block = layout.block(source);
    if (!block) return { kind: "named", source, part: random.between(0, 1) };

    const outputs = block.kind === "call" && block.module.declarations.filter(({ kind }) => kind === "output");
    const field = outputs ? (random.pick(outputs)?.name ?? "") : random.pick(["id", "id", "output", "output", "input"]);
    const key = () =>
      random.weighted<Key>(
        [partner ? 0.5 : 4, () => ({ kind: "fixed", ordinal: random.pick([0, 0, 1]) })],
        [repeated ? 6 : 0, () => ({ kind: "own", offset: random.pick([0, 0, 0, 0, 0, -1]) })],
        [partner ? 0 : 1, () => ({ kind: "computed", from: this.#reference(site) })],
      );
    return random.weighted<Text>(
      [
        7,
        () => ({ kind: "select", source, key: key(), field, guarded: random.chance(0.1), viaEach: random.chance(0.8) }),
      ],
      [block.repeat ? 2.5 : 0.3, () => ({ kind: "gather", source, field, style: random.pick(["splat", "for"]) })],
      [block.repeat ? 0.7 : 0, () => ({ kind: "measure", source, style: random.pick(["length", "keys"]) })],
    );
  }
}
