import type { Model } from '@ood/classifier';
import { meansOutOfScope, OUT_OF_SCOPE } from '@ood/review/internal';

const bare = (label: string): string => label.toLowerCase().replace(/[\s_-]+/g, '');

/** A label as the model spells it. A sheet that has been in a spreadsheet may have "Set alarm" or "oos". */
export function plainLabel(label: string, model: Model): string {
  const known = [...model.labels, OUT_OF_SCOPE];
  if (known.includes(label)) return label;
  return meansOutOfScope(label, model) ? OUT_OF_SCOPE : (known.find((other) => bare(other) === bare(label)) ?? label);
}
