import { InputError, type Model } from '@ood/classifier';
import { groupBy } from '../group-by.ts';
import { meansOutOfScope, OUT_OF_SCOPE } from '../model-parts.ts';
import { bareLabel, lookalike } from '../sheet/lookalike.ts';
import type { SheetRow } from '../sheet/sheet.ts';

/** What people type to agree with a suggestion, or to pass. */
const NO_NAME = /^(?:[a-z]|ok|skip|n\/a|[^\p{L}\p{N}]+)$/iu;
const LISTED = 10;

/**
 * What each label of the answers stands for: an intent, old or new, or null for out of scope. A spreadsheet capitalises
 * as one types, so letter case and separators are mended. Any other likely slip is queried.
 */
export function resolveLabels(
  answers: readonly SheetRow[],
  model: Model,
  newIntents: readonly string[],
  warn: (message: string) => void,
): Map<string, string | null> {
  const known = [...model.labels, ...newIntents, OUT_OF_SCOPE];
  const meanings = new Map<string, string | null>();
  const queries: string[] = [];
  // Of two spellings of a new intent, the commoner is taken to be right.
  for (const [label, rows] of [...groupBy(answers, (row) => row.label)].sort(([, a], [, b]) => b.length - a.length)) {
    const meant = known.includes(label) ? label : known.find((other) => bareLabel(other) === bareLabel(label));
    const [{ file, line }] = rows;
    const place = `${file ? `${file}, line ${line}: ` : ''}${JSON.stringify(label)}`;
    const slip = lookalike(label, known);
    if (meansOutOfScope(meant ?? label, model)) meanings.set(label, null);
    else if (meant !== undefined) {
      if (meant !== label) warn(`${place} is read as ${JSON.stringify(meant)}.`);
      meanings.set(label, meant);
    } else if (NO_NAME.test(label))
      queries.push(`${place} names no intent. Write the intent or ${OUT_OF_SCOPE}, or leave it blank.`);
    else if (slip !== undefined)
      queries.push(`${place} is no intent of the model. Did you mean ${JSON.stringify(slip)}?`);
    else {
      known.push(label);
      meanings.set(label, label);
    }
  }
  if (queries.length === 0) return meanings;
  const more = queries.length > LISTED ? [`And ${queries.length - LISTED} more.`] : [];
  const advice =
    'Nothing was learnt. Mend the sheet, or confirm a new intent with --new-intent NAME (in code, "newIntents").';
  throw new InputError([...queries.slice(0, LISTED), ...more, advice].join(' '));
}
