import { counted } from '@ood/core/tally';
import { fromSpans, type Marked } from '@ood/runtime/markup';
import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';
import type { FileRow } from '../row.ts';
import { valueWithSynonyms } from './placeholders.ts';
import { noteSynonym } from './rasa-items.ts';

/** Rasa's NLU data, as JSON. An example there may teach entities alone, and have no intent. */
export function* read(document: JsonValue): Generator<FileRow> {
  const { source } = document;
  const data = document.get('rasa_nlu_data');
  for (const [value, ...synonyms] of data.get('entity_synonyms').map(valueWithSynonyms))
    for (const synonym of synonyms) noteSynonym(source, synonym, value);
  const unlabelled: JsonValue[] = [];
  for (const key of ['common_examples', 'intent_examples']) {
    for (const example of data.get(key).items()) {
      const label = example.get('intent').text();
      if (label || !source.labelled) yield example.row('', label, { mayCombine: true, ...markedText(example) });
      else unlabelled.push(example);
    }
  }
  if (unlabelled.length > 0)
    warn(
      source,
      unlabelled[0].line,
      `left out ${counted(unlabelled.length, 'example')} with no "intent", the first here.`,
    );
}

function markedText(example: JsonValue): Marked {
  const spans = example.get('entities').map((entity) => {
    const [start, end] = ['start', 'end'].map((key) => Number(entity.get(key).text()));
    const { value } = entity.get('value');
    const name = entity.get('role').text() || entity.get('entity').text();
    return { name, start, end, value: typeof value === 'object' ? undefined : value?.toString() };
  });
  // Python counts code points.
  return fromSpans([...example.get('text').piece()], spans);
}
