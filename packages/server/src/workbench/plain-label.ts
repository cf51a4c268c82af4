import type { Model } from '@ood/classifier';
import { readLabels } from '@ood/runtime/examples';

/** A label as the model spells it. A sheet that has been in a spreadsheet may have "Set alarm" or "oos". */
export function plainLabel(label: string, { labels: intents, unknownLabels }: Model): string {
  if (intents.includes(label)) return label;
  return readLabels([{ text: '', label }], { among: 'answers', intents, unknownLabels, onSlip() {} })[0].label;
}
