import { expect, it } from 'vitest';
import { speltLike } from './spelt-like.ts';

it.each([
  ['wether', ['get_weather']],
  ['topup', ['top_up_failed']],
  ['cancle ordr', ['CancelOrder']],
  ['get_waether', ['get_weather']],
  ['book a table', []],
  ['?', []],
])('finds what %j may be a misspelling of', (name, labels) => {
  expect(speltLike(name, ['get_weather', 'top_up_failed', 'CancelOrder', 'set_alarm'])).toEqual(labels);
});
