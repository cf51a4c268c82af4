import { Random } from '@ood/core/random';
import { expect, test } from 'vitest';
import { errorsOf } from './fit-tagger.ts';

test("gives each span's chance as a sum over every way to tag the text does", () => {
  const [random, words] = [new Random(0), 5];
  const spans = [];
  for (let end = 1; end <= words; end++)
    for (const slot of [0, 1])
      for (let start = 0; start < end; start++) spans.push({ slot, start, end, score: random.normal() });
  const ways = (from) =>
    from === words
      ? [[]]
      : [
          ...ways(from + 1),
          ...spans
            .filter(({ start }) => start === from)
            .flatMap((span) => ways(span.end).map((rest) => [span, ...rest])),
        ];
  const weigh = (some) =>
    some.reduce((total, way) => total + Math.exp(way.reduce((sum, { score }) => sum + score, 0)), 0);
  const all = ways(0);
  const errors = errorsOf(spans, { features: Array(words).fill([]), spans: [] });
  expect(errors).toHaveLength(spans.length);
  for (const { slot, start, end, score } of errors) {
    const own = all.filter((way) => way.some((span) => span.slot === slot && span.start === start && span.end === end));
    expect(-score).toBeCloseTo(weigh(own) / weigh(all), 7);
  }
});
