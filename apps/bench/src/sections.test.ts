import { evaluate } from '@ood/metrics/evaluation';
import { resultsPage } from '@ood/report/pages';
import { expect, it } from 'vitest';
import { detailOf } from './run/detail.ts';
import { buildSections } from './sections.ts';

/** A deterministic method that turns away the first `wrong` of the rows. */
async function record(method, seed, wrong, size) {
  const rows = Array.from({ length: size }, (_, row) => ({
    ...{ text: `text ${row}`, truth: 'a', oodScore: 0, familiarity: 0.5 },
    ...(row < wrong ? { label: null, reason: 'unfamiliar' } : { label: 'a', reason: 'accepted' }),
  }));
  const evaluation = evaluate(rows, ['a'], false);
  const figures = { accuracy: 100 * evaluation.metrics.accuracy, falseReject: 100 * evaluation.metrics.falseReject };
  return {
    results: [{ dataset: 'd', known: 100, method, seed, split: 'test', ...figures, seconds: 1, options: '' }],
    detail: await detailOf({ labels: ['a'], labelFree: false }, evaluation, undefined),
  };
}

it.each([
  { size: 76, rankBy: 'accuracy', verdict: 'unsure' },
  { size: 3800, rankBy: 'accuracy', verdict: 'real' },
  { size: 3800, rankBy: 'falseReject', verdict: 'real' },
])('the same lead in $rankBy from every seed is $verdict on $size rows', async ({ size, rankBy, verdict }) => {
  const records = await Promise.all(
    [0, 1].flatMap((seed) => [record('worse', seed, size / 38, size), record('better', seed, 0, size)]),
  );
  const sections = buildSections(records, { figures: [rankBy], rankBy }, []);
  const { mean, high } = sections[0].methods[1].behind;
  expect(mean).toBeCloseTo(100 / 38, 9);
  // The textbook margin of a share, which 32 halves estimate to within about a quarter.
  const ratio = (high - mean) / (196 * Math.sqrt(((1 / 38) * (37 / 38)) / size));
  expect(Math.abs(ratio - 1)).toBeLessThan(0.3);
  expect(resultsPage({ title: '', sections })).toContain(`>${verdict}</td>`);
  expect(Object.keys(sections[0].meanings)).toEqual(sections[0].table.header.slice(1));
});
