import { expect, it } from 'vitest';
import { createProgressLog, formatDuration } from './progress-log.ts';

function record(isTTY, updates) {
  let [written, now] = ['', 0];
  const log = createProgressLog({ isTTY, columns: 80, write: (text) => (written += text) }, () => now);
  for (const [time, step, done] of updates) {
    now = time;
    log.update({ step, done, total: 100 });
  }
  log.say('over\x1b');
  return written;
}

it('writes a line now and then to a file, with the time left', () => {
  const updates = [
    [0, 'Training', 0],
    [1000, 'Training', 1],
    [20_000, 'Training', 25],
    [20_001, 'Scoring', 0],
  ];
  expect(record(false, updates)).toBe('Training…\nTraining… 25%, 60 s left\nScoring…\nover\\u001b\n');
});

it('redraws one line on a terminal, and takes it away for a message', () => {
  expect(
    record(true, [
      [0, 'A', 0],
      [500, 'A', 50],
    ]),
  ).toBe('A…\r\x1b[KA… 50%, 0.5 s left\r\x1b[Kover\\u001b\n');
});

it('rounds a duration to its unit', () => {
  expect([3.14, 42, 754, 9000].map(formatDuration)).toEqual(['3.1 s', '42 s', '13 min', '2.5 h']);
});
