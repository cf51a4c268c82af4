import { readMarkup } from '@ood/runtime/markup';
import { isMap, isScalar, isSeq, type Scalar } from 'yaml';
import { decodeWholeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_MARKUP_MB } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { filledLines } from '../split-lines.ts';
import { noteSynonym, OTHER_ITEMS } from './rasa-items.ts';
import { parseYaml, type YamlDocument } from './yaml.ts';

/** A section that holds no examples, up to the next key or document. */
const OTHER_SECTION = /^(?:responses|stories|rules):[\s\S]*?(?=^[\w-]+:|^---|(?![\s\S]))/gm;

type Found = Pick<FileRow, 'text' | 'line'>;

/** The intent examples of a Rasa YAML file. A file with no `nlu` section (stories, rules, a domain) has none. */
export async function* read(input: Input, source: Source): Batches {
  // Rasa's own parser accepts responses that are not valid YAML. They are blanked, unless they may hold an anchor.
  const blank = (section: string): string => (/[:-] +&\S/.test(section) ? section : section.replace(/[^\n]+/g, ''));
  const yaml = (await decodeWholeFile(input, MAX_MARKUP_MB)).replace(OTHER_SECTION, blank);
  for (const document of parseYaml(yaml, source)) yield readDocument(document, source);
}

function* readDocument({ contents, resolve, lineOf }: YamlDocument, source: Source): Generator<FileRow> {
  const { file } = source;
  const isEmpty = (node: unknown): boolean => !node || (isScalar(node) && !node.value);

  function field(map: unknown, name: string): unknown {
    const [pair, again] = isMap(map) ? map.items.filter(({ key }) => isScalar(key) && key.value === name) : [];
    if (again)
      throw problem(source, lineOf(again.key), `"${name}" occurs twice in one place. Each item starts with "- ".`);
    return resolve(pair?.value);
  }

  function* fromItem(item: unknown): Generator<FileRow> {
    const intent = field(item, 'intent');
    const [synonym, words] = [field(item, 'synonym'), intent ? undefined : field(item, 'examples')];
    // A slip among the synonyms costs only a value, so it does not stop the command.
    if (isScalar(synonym) && (isScalar(words) || isSeq(words))) {
      for (const one of isSeq(words) ? words.items : String(words.value).split('\n'))
        noteSynonym(source, String(one).replace(/^\s*-/, ''), String(synonym.value));
    }
    if (!intent && OTHER_ITEMS.some((name) => field(item, name))) return;
    if (!isScalar(intent))
      throw problem(source, lineOf(item), 'expected "- intent: NAME", or a synonym, regex or lookup.');
    const label = String(intent.value).trim();
    const examples = field(item, 'examples');
    const keys = isMap(item) ? item.items.map(({ key }) => String(key)) : [];
    const other = keys.find((key) => !['intent', 'examples', 'metadata'].includes(key));
    if (!examples && other !== undefined)
      throw problem(
        source,
        lineOf(item),
        `the intent ${quote(label)} has no "examples". It has ${quote(other)}. Rename that.`,
      );
    if (other !== undefined)
      warn(source, lineOf(item), `the intent ${quote(label)} has ${quote(other)}, which is not read.`);
    yield { text: '', label, file, line: lineOf(item), declaration: true };
    if (isEmpty(examples)) return;
    for (const { text, line } of fromExamples(examples))
      yield { ...readMarkup(text, { isRasa: true }), literal: true, label, file, line, mayCombine: true };
  }

  function fromExamples(examples: unknown): Iterable<Found> {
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

  function* fromBlock(block: Scalar): Generator<Found> {
    const start = lineOf(block);
    if (block.type === 'BLOCK_FOLDED')
      throw problem(source, start, '">" joins the examples into one. Write "examples: |".');
    for (const { content, line: inBlock } of filledLines(String(block.value), source)) {
      const line = block.type === 'BLOCK_LITERAL' ? start + inBlock : start;
      if (content.startsWith('#')) continue;
      if (!content.startsWith('-'))
        throw problem(source, line, `an example starts with "- "; found ${quote(content)}.`);
      yield { text: content.slice(1), line };
    }
  }

  const nlu = field(contents, 'nlu');
  // In endpoints.yml, `nlu` is the address of a server.
  if (isEmpty(nlu) || (isMap(nlu) && !nlu.has('intent'))) return;
  if (!isSeq(nlu))
    throw problem(source, lineOf(nlu), 'expected a list under "nlu", each item starting with "- intent:".');
  for (const item of nlu.items.map(resolve)) if (!isEmpty(item)) yield* fromItem(item);
}
