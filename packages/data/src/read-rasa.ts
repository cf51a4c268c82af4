import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type Scalar,
} from 'yaml';
import { problem, quote } from './messages.ts';
import type { Row, Source } from './row.ts';

/** [words](entity), [words]{…} and [words][{…}, …]. No part can run past the next opening mark, so matching is linear. */
const ENTITY = /\[([^[\]]+)\](?:\([^()]+\)|\{[^{}]+\}|\[ *\{[^[\]]+\])/g;

/** The items under `nlu` that hold no intent examples. */
const OTHER_ITEMS = ['synonym', 'regex', 'lookup'];

/** The intent examples of a Rasa YAML file. A file with no `nlu` section (stories, rules, a domain) has none. */
export function readRasa(yaml: string, source: Source): Row[] {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps `007` and `null` as written. The library's check for repeated keys is quadratic, so `field` makes it.
  const documents = parseAllDocuments(yaml.replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  return documents.flatMap((document) => {
    const [error] = document.errors;
    if (error) throw problem(source, lineCounter.linePos(error.pos[0]).line, `not valid YAML: ${error.message}.`);
    return readDocument(document, lineCounter, source);
  });
}

function readDocument(document: Document, lineCounter: LineCounter, source: Source): Row[] {
  const resolve = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const lineOf = (node: unknown): number => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const isEmpty = (node: unknown): boolean => !node || (isScalar(node) && !node.value);

  function field(map: unknown, name: string): unknown {
    const [pair, again] = isMap(map) ? map.items.filter(({ key }) => isScalar(key) && key.value === name) : [];
    if (again)
      throw problem(source, lineOf(again.key), `"${name}" occurs twice in one place. Each item starts with "- ".`);
    return resolve(pair?.value);
  }

  function fromItem(item: unknown): Row[] {
    const intent = field(item, 'intent');
    if (!intent && OTHER_ITEMS.some((name) => field(item, name))) return [];
    if (!isScalar(intent))
      throw problem(source, lineOf(item), 'expected "- intent: NAME", or a synonym, regex or lookup.');
    const label = String(intent.value).trim();
    const examples = field(item, 'examples');
    if (!examples) throw problem(source, lineOf(item), `the intent ${quote(label)} has no "examples".`);
    return fromExamples(examples).map(({ text, line }) => ({ text: text.replace(ENTITY, '$1').trim(), label, line }));
  }

  function fromExamples(examples: unknown): Omit<Row, 'label'>[] {
    if (isScalar(examples)) return fromBlock(examples);
    if (!isSeq(examples)) throw problem(source, lineOf(examples), 'expected "examples: |", then one "- text" a line.');
    return examples.items.map(resolve).map((example) => {
      const text = isMap(example) ? field(example, 'text') : example;
      if (isScalar(text)) return { text: String(text.value), line: lineOf(example) };
      throw problem(
        source,
        lineOf(example),
        'expected a text, or "text:" with its metadata. Is the "|" after "examples:" missing?',
      );
    });
  }

  function fromBlock(block: Scalar): Omit<Row, 'label'>[] {
    if (block.type === 'BLOCK_FOLDED')
      throw problem(source, lineOf(block), '">" joins the examples into one. Write "examples: |".');
    const start = lineOf(block);
    return String(block.value)
      .split('\n')
      .flatMap((raw, index) => {
        const content = raw.trim();
        const line = block.type === 'BLOCK_LITERAL' ? start + 1 + index : start;
        if (!content || content.startsWith('#')) return [];
        if (!content.startsWith('-'))
          throw problem(source, line, `an example starts with "- "; found ${quote(content)}.`);
        return [{ text: content.slice(1), line }];
      });
  }

  const nlu = field(document.contents, 'nlu');
  // In endpoints.yml, `nlu` is the address of a server.
  if (isEmpty(nlu) || (isMap(nlu) && !nlu.has('intent'))) return [];
  if (!isSeq(nlu))
    throw problem(source, lineOf(nlu), 'expected a list under "nlu", each item starting with "- intent:".');
  return nlu.items.map(resolve).flatMap((item) => (isEmpty(item) ? [] : fromItem(item)));
}
