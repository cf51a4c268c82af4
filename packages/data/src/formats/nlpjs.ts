import type { JsonValue } from '../json/json-value.ts';
import { isObject } from '../recognise.ts';
import type { FileRow } from '../row.ts';
import { AFTER_AT, type Entity, entityOf, filler } from './placeholders.ts';

const OTHER_LISTS = ['tests', 'answers', 'actions', 'responses', 'entities', 'slots'];

/** An nlp.js corpus: `data`, or `domains` that each have theirs. */
export function* read(corpus: JsonValue): Generator<FileRow> {
  const domains = corpus.get('domains');
  const shared = entityValues(corpus);
  for (const domain of Array.isArray(domains.value) ? domains.items() : [corpus]) {
    if (domain.get('data').value === undefined) throw domain.problem('this domain has no list called "data".');
    const own = domain === corpus ? shared : entityValues(domain);
    const values = (name: string): Entity | undefined => own.get(name) ?? shared.get(name);
    const language = domain.get('locale').text() || undefined;
    // The second of a kind in one text is `@name_1`.
    yield* fromIntents(domain.get('data'), language, (name) => values(name) ?? values(name.replace(/_\d+$/, '')));
  }
}

function entityValues(owner: JsonValue): Map<string, Entity> {
  const ofOption = ([name, texts]: [string, JsonValue]): [string, string][] =>
    Array.isArray(texts.value) ? texts.map((text) => [text.text(), name]) : [[texts.text() || name, name]];
  const entities = owner.get('entities').entries();
  return new Map(entities.map(([name, entity]) => [name, entityOf(entity.get('options').entries().flatMap(ofOption))]));
}

/** [{intent, utterances, tests}, …]. Other tools call the utterances "examples", and have no placeholders. */
export function* fromIntents(
  intents: JsonValue,
  language?: string,
  valuesOf?: (name: string) => Entity | undefined,
): Generator<FileRow> {
  const { labelColumn } = intents.source;
  for (const intent of intents.items()) {
    if (!isObject(intent.value)) throw intent.problem('expected {"intent": …, "utterances": […]}.');
    const names = [labelColumn ?? 'intent', 'intent', 'name', 'label', 'tag'].map((key) => intent.get(key));
    const label = names.find(({ value }) => value !== undefined)?.text() ?? '';
    const key = 'examples' in intent.value && !('utterances' in intent.value) ? 'examples' : 'utterances';
    const fill = valuesOf && filler(AFTER_AT, valuesOf, (name) => name.replace(/_\d+$/, ''));
    const toRow = (example: JsonValue, test: boolean): FileRow => {
      const text = (isObject(example.value) && 'text' in example.value ? example.get('text') : example).text();
      return example.row(text, label, { language, test, ...fill?.(firstChoices(text)) });
    };
    yield intent.declaration(label, language);
    for (const example of intent.examples(key, label, OTHER_LISTS)) yield toRow(example, false);
    for (const example of intent.get('tests').items()) yield toRow(example, true);
  }
}

/** `[a|b]` is a choice. One text stands for them all, as it does for a placeholder's values. */
function firstChoices(text: string): string {
  return text.includes('|') ? text.replace(/\[([^[\]|]*)\|[^[\]]*\]/g, '$1').replace(/ {2,}/g, ' ') : text;
}
