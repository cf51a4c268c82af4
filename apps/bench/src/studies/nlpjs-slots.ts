// nlp.js learns no slots. It is given the most that it can take: every marked value as an entity's option.
import type { Example } from '@ood/data';
import type { SlotRow } from '@ood/metrics/evaluation';
import { openNlpjs } from './nlpjs.ts';

/** Each text's entities, held to the slots of the intent that nlp.js gives it. */
export async function slotsByNlpjs(examples: readonly Example[], rows: readonly Example[]): Promise<SlotRow[]> {
  const nlp = await openNlpjs();
  const [ofIntent, values] = [new Set<string>(), new Set<string>()];
  for (const { text, label, slots = [] } of examples) {
    nlp.addDocument('en', text, label);
    for (const { name, start, end } of slots) {
      const value = text.slice(start, end);
      if (!values.has(`${name} ${value}`)) nlp.addNerRuleOptionTexts('en', name, value, [value]);
      values.add(`${name} ${value}`);
      ofIntent.add(`${label} ${name}`);
    }
  }
  await nlp.train();
  const found: SlotRow[] = [];
  for (const { text } of rows) {
    const { classifications } = await nlp.classify('en', text);
    const names = [...ofIntent].flatMap((pair) =>
      pair.startsWith(`${classifications[0]?.intent} `) ? [pair.split(' ')[1]] : [],
    );
    const { entities } = await nlp.ner.process({ locale: 'en', text, utterance: text }, names, true);
    found.push({
      slots: entities.map(({ entity, start, end }) => ({ name: entity, start, end: end + 1 })),
    });
  }
  return found;
}
