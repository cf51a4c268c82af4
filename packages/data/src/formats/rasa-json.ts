import { counted } from '@ood/core/tally';
import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';
import type { FileRow } from '../row.ts';

/** Rasa's NLU data, as JSON. An example there may teach entities alone, and have no intent. */
export function* read(document: JsonValue): Generator<FileRow> {
  const { source } = document;
  const data = document.get('rasa_nlu_data');
  const unlabelled: JsonValue[] = [];
  for (const key of ['common_examples', 'intent_examples']) {
    for (const example of data.get(key).items()) {
      const label = example.get('intent').text();
      if (label || !source.labelled) yield example.row(example.get('text').text(), label, { mayCombine: true });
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
