import type { RoundVerdict } from './messages.ts';

/** What was known at the end of a round. `accuracy` compares with the model that was opened, on the even sample. */
export interface Round {
  answers: number;
  accuracy: { before: number; after: number; change: { low: number; high: number }; answers: number } | null;
}

/** Two rounds, since a single one brings only about eight texts of the even sample. */
const LOOK_BACK = 50;
/** In a smaller even sample one text is worth over three points, and would decide by itself. */
const LEAST_SAMPLE = 30;
/** Less than a point is not worth two more rounds. */
const LEAST_GAIN = 0.01;

/** Whether the model is better, and whether more answers still help. `rounds` has the latest last. */
export function judgeRounds(rounds: readonly Round[]): RoundVerdict | null {
  const latest = rounds.at(-1);
  if (!latest?.accuracy) return null;
  const { before, after, change, answers: sample } = latest.accuracy;
  const result = change.low > 0 ? 'better' : change.high < 0 ? 'worse' : 'unclear';
  const earlier = rounds.findLast(
    ({ answers, accuracy }) => accuracy && answers <= latest.answers - LOOK_BACK,
  )?.accuracy;
  if (!earlier || sample < LEAST_SAMPLE) return { before, after, result, trend: 'unknown' };
  // The two samples differ, so each is set against the opened model's accuracy on the same texts.
  const gain = after - before - (earlier.after - earlier.before);
  return { before, after, result, trend: gain >= LEAST_GAIN ? 'gaining' : 'flat' };
}
