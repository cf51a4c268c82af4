import fc from 'fast-check';
import { expect, test } from 'vitest';
import reference from './fixtures/reference.json' with { type: 'json' };
import { openWorldMetrics } from './open-world-metrics.ts';
import { SEEDED } from './testing/any-scored.ts';
import { closeTo } from './testing/close-to.ts';

test.each(reference.openWorld)('equals scikit-learn: $name', (known) => {
  expect(openWorldMetrics(known)).toEqual(closeTo({ ...known.metrics, perLabel: known.perLabel }));
});

test('equals brute force, whatever the labels are called', () => {
  const labels = ['', 'null', '__proto__'];
  const label = fc.constantFrom(...labels, null);
  const property = fc.property(fc.array(fc.tuple(label, label), { minLength: 1 }), (rows) => {
    const truth = rows.map((row) => row[0]);
    const predicted = rows.map((row) => row[1]);
    const f1 = (name: string | null): number => {
      const hits = rows.filter(([a, b]) => a === name && b === name).length;
      const misses = rows.filter(([a, b]) => (a === name) !== (b === name)).length;
      return hits && hits / (hits + misses / 2);
    };
    const found = openWorldMetrics({ truth, predicted, labels });
    expect([found.accuracy, found.f1Open, found.perLabel.map((figures) => figures.f1)]).toEqual(
      closeTo([
        rows.filter(([a, b]) => a === b).length / rows.length,
        truth.includes(null) ? f1(null) : undefined,
        labels.map(f1),
      ]),
    );
  });
  fc.assert(property, SEEDED);
});

test('with no open row, the open figures are undefined', () => {
  expect(openWorldMetrics({ truth: ['a', 'a'], predicted: ['a', null], labels: ['a'] })).toMatchObject({
    accuracy: 0.5,
    falseReject: 0.5,
    f1Open: undefined,
    precisionOpen: undefined,
    recallOpen: undefined,
  });
});

test('with no known row, falseReject is undefined', () => {
  expect(openWorldMetrics({ truth: [null, null], predicted: ['a', null], labels: ['a'] })).toMatchObject({
    falseReject: undefined,
    f1Known: 0,
    precisionOpen: 1,
    recallOpen: 0.5,
  });
});

test.each([
  { truth: [], predicted: [], message: 'no rows' },
  { truth: ['a'], predicted: [], message: 'equally long; got 1 and 0' },
  { truth: ['b'], predicted: ['a'], message: 'Unknown label "b". Valid: a, null for the open class.' },
  { truth: ['a'], predicted: ['c'], message: 'Unknown label "c"' },
])('refuses with $message', ({ truth, predicted, message }) => {
  expect(() => openWorldMetrics({ truth, predicted, labels: ['a'] })).toThrow(message);
});
