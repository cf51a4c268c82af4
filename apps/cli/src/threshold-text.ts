import type { Model } from '@ood/classifier';
import { falseRejectInterval } from '@ood/metrics';
import { percent } from '@ood/report';
import { precisionOf } from '@ood/runtime/model';

/** Fewer valid requests than this measure nothing worth stating. */
const LEAST_MEASURED = 10;

/** What a model's threshold is set for, and what has been measured of it. Nothing else is promised. */
export function thresholdText({ aim, threshold }: Model): string[] {
  if (aim === null)
    return ['Its own boundary decides what is out of scope. To set a rate in its place, give --false-reject.'];
  const { from, rate, answers, valid, turnedAway, precisionBound } = threshold;
  const precision = precisionOf(aim);
  const purpose =
    rate !== null
      ? `a false-reject rate of ${percent(rate)}`
      : precision !== undefined
        ? `a precision of ${percent(precision)}`
        : 'the fewest mistakes';
  const source = {
    examples: 'the examples alone',
    validation: 'labelled rows that were kept out of training',
    calibration: `${answers} labelled requests`,
    answers: `${answers} answers`,
    log: `${answers} answers and the log`,
  }[from];
  const lines = [`The threshold aims at ${purpose}, and is set from ${source}.`];
  if (valid >= LEAST_MEASURED) {
    // Clopper and Pearson's interval, from the two ranks around the cut.
    const around = (rank: number) => falseRejectInterval({ rows: valid, rate: rank / (valid + 1) });
    lines.push(
      `Of ${valid} valid requests it turns away ${percent(turnedAway / valid)} (95% interval: ${percent(around(turnedAway).low)} to ${percent(around(turnedAway + 1).high)}).`,
    );
  } else if (from !== 'validation') {
    lines.push(
      'To measure it on real traffic, keep a log with "ood serve --log", and label some of it with "ood review" or "ood ask".',
    );
  }
  if (precision !== undefined && precisionBound !== null) {
    lines.push(
      precisionBound >= precision
        ? `With 95% confidence, at least ${percent(precision)} of the intents that it names are right.`
        : `That precision cannot be promised yet: these answers vouch for ${percent(precisionBound)} at most. Label more of the log.`,
    );
  }
  return lines;
}
