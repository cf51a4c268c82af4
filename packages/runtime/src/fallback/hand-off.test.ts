import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { FallbackError } from './fallback.ts';
import { HandOff } from './hand-off.ts';

afterEach(() => vi.useRealTimers());

const found = (text, clearance = 0, more = {}) => ({
  prediction: { text, label: 'a', reason: 'accepted', slots: [], requests: [{ label: 'a', reason: 'accepted' }] },
  doubt:
    clearance === null
      ? null
      : { clearance, question: { text }, allowed: ['a', 'b_c'], barred: [], slots: new Map(), ...more },
});
const open = (answer, options) => {
  const [fallback, onWarning] = [vi.fn(answer), vi.fn()];
  const handOff = new HandOff(fallback, { onWarning, ...options });
  return { fallback, onWarning, handOff, settle: (...all) => Promise.all(handOff.settle(all)) };
};

it.each([
  ['b_c', 'b_c', 'accepted', null],
  ['B c', 'b_c', 'accepted', null],
  [null, null, 'unfamiliar', null],
  ['out_of_scope', null, 'unfamiliar', null],
  ['other', 'a', 'accepted', 'invalid'],
  ['constructor', 'a', 'accepted', 'invalid'],
  [undefined, 'a', 'accepted', 'invalid'],
  [{ intent: 'b_c' }, 'a', 'accepted', 'invalid'],
])('the answer %j gives the label %j', async (answer, label, reason, fallbackError) => {
  const answeredBy = fallbackError ? 'model' : 'fallback';
  expect(await open(() => answer).settle(found('x'))).toMatchObject([
    { label, reason, answeredBy, fallbackError, requests: [{ label, reason }] },
  ]);
});

it('lets no answer pass a strict rate', async () => {
  expect(await open(() => 'b_c').settle(found('x', 0, { barred: ['b_c'] }))).toMatchObject([{ label: null }]);
});

it('asks about a repeated text once, unless other intents are on offer or the call failed', async () => {
  const { fallback, settle } = open(() => 'b_c');
  fallback.mockRejectedValueOnce(new Error('down'));
  expect(await settle(found('x'))).toMatchObject([{ label: 'a', fallbackError: 'unavailable' }]);
  const answers = await Promise.all([settle(found('x'), found(' X')), settle(found('x'))]);
  expect(answers.flat().map(({ label }) => label)).toEqual(['b_c', 'b_c', 'b_c']);
  expect(fallback).toHaveBeenCalledTimes(2);
  expect(await settle(found('x', 0, { allowed: ['a'] }))).toMatchObject([{ fallbackError: 'invalid' }]);
});

it('sends the most doubtful of a batch, and of a stream', async () => {
  const clearances = Array.from({ length: 1000 }, (_, index) => ((index * 377) % 1000) / 1000);
  const [batch, stream] = [1, 2].map(() => open(() => 'a', { share: 0.1 }));
  await batch.settle(...clearances.map((own) => found(`${own}`, own)));
  for (const own of clearances) await stream.settle(found(`${own}`, own));
  const [ofBatch, ofStream] = [batch, stream].map(({ fallback }) =>
    fallback.mock.calls.map(([{ text }]) => Number(text)),
  );
  expect(ofBatch).toEqual(clearances.toSorted((a, b) => a - b).slice(0, 100));
  expect(ofStream.filter((own) => own < 0.12).length).toBeGreaterThan(80);
});

it('has at no time sent more than its share', async () => {
  const batches = fc.array(fc.array(fc.option(fc.nat(5)), { maxLength: 20 }), { maxLength: 20 });
  const holds = fc.asyncProperty(fc.nat(100), batches, async (percent, all) => {
    const { fallback, settle } = open(() => 'a', { share: percent / 100 });
    let seen = 0;
    for (const batch of all) {
      await settle(...batch.map((clearance) => found(`${seen++}`, clearance)));
      expect(100 * fallback.mock.calls.length).toBeLessThanOrEqual(percent * seen);
    }
  });
  await fc.assert(holds, { seed: 1 });
});

it('waits once for a fallback that hangs, holds up no other text, and tries again after a pause', async () => {
  vi.useFakeTimers();
  const { fallback, onWarning, handOff, settle } = open(() => new Promise(() => {}));
  const [sure, ...doubtful] = handOff.settle([
    found('sure', null),
    ...Array.from({ length: 50 }, (_, n) => found(`${n}`)),
  ]);
  expect(await sure).toMatchObject({ answeredBy: 'model', fallbackError: null });
  await vi.advanceTimersByTimeAsync(10_000);
  for (const own of await Promise.all(doubtful)) expect(own).toMatchObject({ label: 'a', fallbackError: 'timeout' });
  expect(fallback.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual(Array(8).fill(true));
  expect(onWarning).toHaveBeenCalledOnce();
  fallback.mockResolvedValue('b_c');
  await vi.advanceTimersByTimeAsync(1000);
  expect(await settle(found('1'), found('2'))).toMatchObject([{ label: 'b_c' }, { label: 'b_c' }]);
});

it('leaves a service alone for as long as it asks', async () => {
  vi.useFakeTimers();
  const { fallback, settle } = open(() => 'b_c');
  fallback.mockRejectedValueOnce(new FallbackError('rate-limited', 'Later.', 5000));
  for (const _ of [1, 2]) {
    expect(await settle(found('x'))).toMatchObject([{ fallbackError: 'rate-limited' }]);
    await vi.advanceTimersByTimeAsync(2500);
  }
  expect(await settle(found('x'))).toMatchObject([{ label: 'b_c' }]);
  expect(fallback).toHaveBeenCalledTimes(2);
});

it('gives up on a text that waits too long for its turn', async () => {
  const { handOff } = open(() => new Promise(() => {}), { concurrency: 1, mostWaitMs: 1, timeoutMs: 500 });
  expect(await handOff.settle([found('x'), found('y')])[1]).toMatchObject({ fallbackError: 'busy' });
});
