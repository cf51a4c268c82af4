import { expect, it, vi } from 'vitest';
import { lookalike } from './lookalike.ts';
import { readLabels } from './read-labels.ts';

const rowsOf = (counts) =>
  Object.entries(counts)
    .flatMap(([label, count]) => Array(count).fill(label))
    .map((label, at) => ({ text: `${at}`, label, file: 'a.csv', line: at + 2 }));
const read = (counts, reading) => [...new Set(readLabels(rowsOf(counts), reading).map(({ label }) => label))];
const intents = ['set_alarm', 'time', 'yes'];

it('takes letter case and separators for nothing, and the commonest spelling for the name', () => {
  const counts = { 'Set Alarm': 1, set_alarm: 3, SetAlarm: 1, 'Out of scope': 1, NONE: 1, step_1_2: 1, step_12: 1 };
  expect(read(counts, { among: 'examples' })).toEqual(['set_alarm', 'out_of_scope', 'step_1_2', 'step_12']);
  expect(read({ 1: 2, '1.0': 1, 'c++': 1, 'c#': 1 }, { among: 'examples' })).toEqual(['1', 'c++', 'c#']);
  expect(read({ Set_Alarm: 4, 'Out-Of-Scope': 1 }, { among: 'test', intents })).toEqual(['set_alarm', 'out_of_scope']);
});

it('adds to the usual labels for out of scope, and keeps an intent that is called none', () => {
  const reading = { among: 'examples', unknownLabels: ['junk/*'], newIntents: ['none'] };
  const labels = readLabels(rowsOf({ 'Junk/ads': 1, oos: 1, None: 1 }), reading).map(({ label }) => label);
  expect(labels).toEqual(['out_of_scope', 'out_of_scope', 'none']);
});

it.each([
  [
    'examples',
    { set_alarm: 4, set_alram: 1 },
    /a\.csv, line 6: "set_alram" looks like a slip. Did you mean "set_alarm"\?.*--new-intent/,
  ],
  ['examples', { a: 1, out_of_scop: 9 }, /line 3.*Did you mean "out_of_scope"/],
  ['examples', { a: 1, '#N/A': 1 }, /line 3: "#N\/A" names no intent/],
  ['test', { set_alarms: 20 }, /line 2.*Did you mean "set_alarm"\?.*--unknown-label/],
  ['answers', { set_alarm: 1, set_alram: 5 }, /Did you mean "set_alarm"/],
])('among %s, stops at %j', (among, counts, message) => {
  expect(() => read(counts, { among, intents: among === 'examples' ? [] : intents })).toThrow(message);
});

it.each(['correct', 'Junk', 'no', 'y', '?', '#REF!', '=C4', 'TRUE', '0'])(
  'makes no intent of the answer %j unasked',
  (label) => {
    expect(() => read({ [label]: 3 }, { among: 'answers', intents })).toThrow('names no intent');
    expect(read({ [label]: 3 }, { among: 'answers', intents, newIntents: [label] })).toEqual([label]);
  },
);

it('takes a common label as meant, and an answer that is an intent as that intent', () => {
  const onWarning = vi.fn();
  expect(read({ time: 9, timer: 8, yes: 1, 7: 1 }, { among: 'examples' })).toEqual(['7', 'time', 'timer', 'yes']);
  expect(read({ time: 9, timer: 8 }, { among: 'test', intents, onWarning })).toEqual(['time', 'out_of_scope']);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('count as out of scope: "timer"')]]);
  expect(read({ Yes: 1 }, { among: 'answers', intents })).toEqual(['yes']);
});

it.each([
  ['unlock_door', 'lock_door'],
  ['turn_light_off', 'turn_light_on'],
  ['deactivate', 'activate'],
  ['flow_b', 'flow_a'],
  ['step_21', 'step_12'],
])('%s is no slip for %s', (label, known) => {
  expect(lookalike(label, [known])).toBeUndefined();
});
