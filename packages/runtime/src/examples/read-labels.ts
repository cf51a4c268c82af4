// The one way in which labels are read, by every function and command.
import { InputError } from '@ood/core/errors';
import { groupBy } from '@ood/core/tally';
import { bareName } from '../checks/nearest-name.ts';
import type { PlacedExample } from './example.ts';
import { listed, quoted } from './listed.ts';
import { lookalike } from './lookalike.ts';
import { meansOutOfScope, OUT_OF_SCOPE } from './out-of-scope.ts';

export interface LabelOptions {
  /** More labels that mean out of scope, beside the usual ones; `*` matches anything. */
  unknownLabels?: readonly string[];
  /** Labels that are intents just as they are written, though they look like a slip or like out of scope. */
  newIntents?: readonly string[];
}

export interface LabelReading extends LabelOptions {
  /** A label that no intent has is a new intent among `examples` and `answers`, and out of scope in a `test`. */
  among: 'examples' | 'answers' | 'test';
  /** The intents that there are already. */
  intents?: readonly string[];
  /** With this, a likely slip stays as it is written. `meant` is the label that it looks like, if any. */
  onSlip?: (label: string, meant?: string) => void;
  onWarning?: (message: string) => void;
}

/** What a spreadsheet leaves of a formula. */
const FORMULA = /^(?:=|#(?:n\/a|[a-z/0]+[!?])$)/i;
/** What people type in a sheet to agree with a suggestion, to refuse it, or to pass. */
const VERDICT =
  /^(?:[a-z]|ok(?:ay)?|yes|yep|no|nope|true|false|(?:in)?correct|right|wrong|good|bad|fine|agreed?|same|done|keep|accept(?:ed)?|reject(?:ed)?|junk|spam|garbage|trash|noise|ignore|delete|remove|drop|skip|pass|other|unknown|unsure|unclear|not sure|maybe|idk|todo|tbd|null|n\/?a|[^\p{L}]+)[.!?]*$/iu;
/** A label of many rows is meant, unless a lookalike has this many times as many. A row or two need only half of that. */
const COMMONER = 4;
/** A file with more new labels than this has its columns wrong, and comparing them all would be slow. */
const MOST_COMPARED = 2000;
const QUERIES_SHOWN = 10;

const ADVICE = {
  examples: 'Mend the label, or confirm it as an intent with --new-intent NAME (in code, "newIntents").',
  answers:
    'Nothing was learnt. Mend the sheet, or confirm a new intent with --new-intent NAME (in code, "newIntents").',
  test: 'Mend the label, or say that it is out of scope with --unknown-label NAME (in code, "unknownLabels").',
};

/**
 * The rows, each with its intent's own spelling or `out_of_scope`. Letter case and separators do not count, and of two
 * spellings of a new intent the commoner holds. Any other likely slip is refused, with its line.
 */
export function readLabels<Row extends PlacedExample>(rows: readonly Row[], reading: LabelReading): Row[] {
  const { among, intents = [], newIntents = [], unknownLabels, onSlip, onWarning } = reading;
  const byLabel = groupBy(rows, ({ label }) => label);
  const sizeOf = (label: string): number => byLabel.get(label)?.length ?? 0;
  const known = new Set([...intents, ...newIntents]);
  const spellings = new Map([...known].map((intent) => [bareName(intent), intent]));
  const meanings = new Map<string, string>();
  const [queries, mended, foreign]: string[][] = [[], [], []];

  function slipOf(label: string): { meant?: string } | undefined {
    if (FORMULA.test(label) || (among === 'answers' && VERDICT.test(label))) return {};
    const least = sizeOf(label) * (sizeOf(label) > 2 ? COMMONER : COMMONER / 2);
    const likelier = (other: string): boolean => among === 'answers' || sizeOf(other) === 0 || sizeOf(other) >= least;
    const meant =
      byLabel.size > MOST_COMPARED ? undefined : lookalike(label, [...[...known].filter(likelier), OUT_OF_SCOPE]);
    return meant === undefined ? undefined : { meant };
  }

  // Among equally common spellings, lower case comes first.
  for (const label of [...byLabel.keys()].sort((a, b) => sizeOf(b) - sizeOf(a) || (a > b ? -1 : 1))) {
    const [{ file, line }] = byLabel.get(label) as Row[];
    const place = `${file ? `${file}${line ? `, line ${line}` : ''}: ` : ''}${quoted(label)}`;
    const intent = known.has(label) ? label : spellings.get(bareName(label));
    meanings.set(label, intent ?? OUT_OF_SCOPE);
    if (intent !== undefined && intent !== label) mended.push(`${place} is read as ${quoted(intent)}`);
    if (intent !== undefined || meansOutOfScope(label, unknownLabels)) continue;
    const slip = slipOf(label);
    if (slip && onSlip) {
      onSlip(label, slip.meant);
      meanings.set(label, label);
    } else if (slip?.meant) queries.push(`${place} looks like a slip. Did you mean ${quoted(slip.meant)}?`);
    else if (slip)
      queries.push(
        `${place} names no intent. Write the intent or ${OUT_OF_SCOPE}${among === 'answers' ? ', or leave it blank' : ''}.`,
      );
    else if (among === 'test') foreign.push(quoted(label));
    else {
      known.add(label);
      spellings.set(bareName(label), label);
      meanings.set(label, label);
    }
  }
  if (queries.length > 0) {
    const more = queries.length > QUERIES_SHOWN ? [`And ${queries.length - QUERIES_SHOWN} more.`] : [];
    throw new InputError([...queries.slice(0, QUERIES_SHOWN), ...more, ADVICE[among]].join(' '));
  }
  if (mended.length > 0) onWarning?.(`${listed(mended)}.`);
  if (foreign.length > 0)
    onWarning?.(`Labels that the model does not know count as out of scope: ${listed(foreign.sort())}.`);
  return rows.map((row) => ({ ...row, label: meanings.get(row.label) as string }));
}
