import { expect, it } from 'vitest';
import { sampleTraffic, tally } from './tally-log.ts';

it('takes texts that differ in case and spacing for one, and skips empty ones', () => {
  expect(tally(['b', 'Lights  off', ' ', 'lights off']).map(({ messages }) => messages)).toEqual([
    ['b'],
    ['Lights  off', 'lights off'],
  ]);
  expect(() => tally(['', ' '])).toThrow('The log is empty.');
  expect(() => tally('a text')).toThrow('"log" must be an array of strings; got "a text".');
});

it('samples a large log with weights that stand for all of it', () => {
  const logged = tally([
    ...Array.from({ length: 20_000 }, (_, index) => `text ${index}`),
    ...Array(5000).fill('often'),
  ]);
  const sample = sampleTraffic(logged, 2000);
  expect(sample).toHaveLength(2000);
  expect(sample.find(({ text }) => text === 'often').weight).toBe(5000);
  expect(sample.reduce((total, { weight }) => total + weight, 0) / 25_000).toBeCloseTo(1, 1);
  const larger = new Set(sampleTraffic(logged, 3000).map(({ key }) => key));
  expect(sample.every(({ key }) => larger.has(key))).toBe(true);
});
