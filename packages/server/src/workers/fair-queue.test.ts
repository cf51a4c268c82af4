import fc from 'fast-check';
import { expect, it } from 'vitest';
import { costOf, FairQueue, SLICE_COST } from './fair-queue.ts';

const [LINE, PAGE] = ['play some jazz', 'word '.repeat(398)];
const job = (client, text, count = 1) => ({ client, texts: Array(count).fill(text) });
const textsOf = (parts) => parts.flatMap(({ job, start, end }) => job.texts.slice(start, end));
const total = (texts) => texts.reduce((sum, text) => sum + costOf(text), 0);

function queueOf(jobs) {
  const queue = new FairQueue();
  for (const job of jobs) queue.add(job);
  return queue;
}

it('hands out every text once and in order, in slices that are within their cost or of one text', () => {
  const texts = fc.array(fc.oneof(fc.string(), fc.string({ minLength: 200, maxLength: 600 })), { maxLength: 20 });
  const anyJobs = fc.array(fc.record({ client: fc.constantFrom('a', 'b', 'c'), texts }), { maxLength: 8 });
  fc.assert(
    fc.property(anyJobs, (jobs) => {
      const handed = new Map();
      for (const queue = queueOf(jobs); !queue.isEmpty; ) {
        const slice = queue.takeSlice();
        if (textsOf(slice).length > 1) expect(total(textsOf(slice))).toBeLessThanOrEqual(SLICE_COST);
        for (const part of slice) handed.set(part.job, [...(handed.get(part.job) ?? []), ...textsOf([part])]);
      }
      expect(jobs.map((job) => handed.get(job))).toEqual(jobs.map((job) => job.texts));
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('counts a character of Chinese or of punctuation as a word, and nothing past what is read', () => {
  for (const text of ['天'.repeat(100), '?'.repeat(100)]) expect(costOf(text)).toBe(costOf('word '.repeat(100)));
  expect(costOf(' '.repeat(5000) + PAGE.repeat(100))).toBeLessThan(2 * costOf(PAGE));
  expect(costOf(' '.repeat(5000) + PAGE)).toBe(costOf(PAGE));
});

it('counts a message of several clauses as several readings', () => {
  expect(costOf(`Hello, ${LINE}. Thanks`)).toBeGreaterThan(2 * costOf(`Hello ${LINE} thanks`));
});

it.each([1, 8])('puts a line in the very next slice, behind %i of the largest requests', (count) => {
  const queue = queueOf(Array.from({ length: count }, () => job('a', PAGE, 256)));
  for (let round = 0; round < 50; round++) {
    queue.takeSlice();
    queue.add(job('a', LINE));
    expect(textsOf(queue.takeSlice())).toEqual([LINE]);
  }
});

it('gives a client with one request as much as a client with many', () => {
  const queue = queueOf([...Array.from({ length: 500 }, () => job('many', LINE, 2)), job('one', LINE, 256)]);
  const parts = Array.from({ length: 10 }, () => queue.takeSlice()).flat();
  const share = textsOf(parts.filter(({ job }) => job.client === 'one')).length / textsOf(parts).length;
  expect(share).toBeCloseTo(0.5, 1);
});

it('does not starve a large request under an endless stream of lines', () => {
  const queue = queueOf([job('a', PAGE, 256), ...Array.from({ length: 40 }, () => job('b', LINE))]);
  const served = [];
  for (let round = 0; round < 200; round++) {
    const texts = textsOf(queue.takeSlice());
    for (const text of texts) if (text === LINE) queue.add(job('b', LINE));
    served.push(...texts);
  }
  expect(total(served.filter((text) => text === PAGE)) / total(served)).toBeGreaterThan(1 / 3);
});

it('forgets a job that is removed', () => {
  const gone = job('a', PAGE, 256);
  const queue = queueOf([gone]);
  queue.takeSlice();
  queue.remove(gone);
  expect(queue.isEmpty).toBe(true);
});
