import { normalName } from '../columns.ts';
import { lineNumber, problem, quote, warn } from '../messages.ts';
import { isObject } from '../recognise.ts';
import type { FileRow, Line, Source } from '../row.ts';
import { type Position, positionsOfMembers } from './locate-in-json.ts';

/** A value in a JSON document, which checks its kind as it is used and can find its line. It may be absent. */
export class JsonValue {
  readonly value: unknown;
  readonly source: Source;
  readonly #json: string;
  readonly #parent?: JsonValue;
  readonly #key: string | number;
  #line?: Line;
  #members?: Map<string | number, Position>;

  constructor(value: unknown, json: string, source: Source, parent?: JsonValue, key: string | number = '') {
    this.value = value;
    this.source = source;
    this.#json = json;
    this.#parent = parent;
    this.#key = key;
  }

  /** A record whose text is not at hand, so that all of it counts as on one line. */
  static onLine(value: unknown, source: Source, line: Line): JsonValue {
    const record = new JsonValue(value, '', source);
    record.#line = line;
    return record;
  }

  /** A member, by its index or its key in any letter case. */
  get(key: string | number): JsonValue {
    const { value } = this;
    if (typeof key === 'number') return this.#member(key, Array.isArray(value) ? value[key] : undefined);
    if (!isObject(value)) return this.#member(key, undefined);
    const name = Object.hasOwn(value, key)
      ? key
      : Object.keys(value).find((own) => normalName(own) === normalName(key));
    return this.#member(name ?? key, name === undefined ? undefined : value[name]);
  }

  /** Of a list. An absent one is empty. */
  *items(): Generator<JsonValue> {
    const list = this.value ?? [];
    if (!Array.isArray(list)) throw this.problem(`${this.#name()} must be a list, in square brackets.`);
    for (const [index, item] of list.entries()) yield this.#member(index, item);
  }

  map<Result>(convert: (item: JsonValue) => Result): Result[] {
    return Array.from(this.items(), convert);
  }

  /** Of an object. Anything else has none. */
  entries(): [string, JsonValue][] {
    return Object.entries(isObject(this.value) ? this.value : {}).map(([key, value]) => [
      key,
      this.#member(key, value),
    ]);
  }

  /** Trimmed, and empty if absent. Numbers count, since labels often are. */
  text(): string {
    return this.piece().trim();
  }

  /** The same with its spaces, for a piece of a text. */
  piece(): string {
    if (typeof this.value !== 'object' || this.value === null) return String(this.value ?? '');
    throw this.problem(`${this.#name()} must be a text; found ${Array.isArray(this.value) ? 'a list' : 'an object'}.`);
  }

  /** The examples that an intent lists under a key. A list that is not among `others` is taken for that key, misspelt. */
  examples(key: string, label: string, others: readonly string[]): Generator<JsonValue> {
    const list = this.get(key);
    for (const [name, { value }] of this.entries()) {
      if (name === list.#key || others.includes(name) || !Array.isArray(value) || value.length === 0) continue;
      const found = `the intent ${quote(label)} has ${quote(name)}`;
      if (list.value === undefined) throw this.problem(`${found} where ${quote(key)} is expected. Rename it.`);
      if ([key, ...others].some((known) => known.startsWith(name.slice(0, 4))))
        warn(this.source, this.get(name).line, `${found}, which is not read. Is it misspelt?`);
    }
    return list.items();
  }

  /** A row that starts here. */
  row(text: string, label: string, more?: Partial<FileRow>): FileRow {
    return { text: text.trim(), label, file: this.source.file, line: this.line, ...more };
  }

  /** Word that an intent is defined here. */
  declaration(label: string, language?: string): FileRow {
    return this.row('', label, { declaration: true, language });
  }

  problem(message: string): Error {
    return problem(this.source, this.line, message);
  }

  get line(): () => number {
    return () => this.#position().line;
  }

  #position(): Position {
    const parent = this.#parent;
    if (!parent) return { offset: 0, line: lineNumber(this.#line ?? 1) };
    const start = parent.#position();
    if (this.value === undefined) return start;
    parent.#members ??= positionsOfMembers(this.#json, start);
    return parent.#members.get(this.#key) ?? start;
  }

  #member(key: string | number, value: unknown): JsonValue {
    return new JsonValue(value, this.#json, this.source, this, key);
  }

  #name(): string {
    if (!this.#parent) return 'the document';
    return typeof this.#key === 'string' ? quote(this.#key) : `an item of ${this.#parent.#name()}`;
  }
}
