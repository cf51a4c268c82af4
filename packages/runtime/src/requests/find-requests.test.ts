import { Random } from '@ood/core';
import { expect, test } from 'vitest';
import { PATTERNS } from '../reader/patterns.ts';
import { findRequests } from './find-requests.ts';

const several = { asides: [], idle: new Set(['please', 'the', 'my']), wording: PATTERNS };
const policy = { labels: ['lock', 'play'], cut: -1, ownCuts: new Map() };

/** A text with just one of the two verbs is that intent's, and its last word is a slot. */
function verdictOf(text) {
  const verbs = policy.labels.filter((verb) => text.includes(verb));
  const label = verbs.length === 1 ? verbs[0] : null;
  const start = text.lastIndexOf(' ') + 1;
  const slots = [{ name: 'what', text: text.slice(start), start, end: text.length }];
  return {
    text,
    label,
    bestGuess: verbs[0] ?? 'lock',
    because: null,
    readAs: null,
    oodScore: label ? -1.4 : -0.5,
    slots,
  };
}

async function find(text, judged = []) {
  const judge = async (texts) => texts.map((own) => judged.push(own) && verdictOf(own));
  return (await findRequests([verdictOf(text)], several, policy, judge))[0];
}

test('a message that is rejected as a whole takes its first known request, with the slots in their places', async () => {
  expect(await find('feed the cat, then lock the shed and play some jazz')).toMatchObject({
    label: 'lock',
    readAs: 'lock the shed',
    slots: [{ text: 'shed', start: 28, end: 32 }],
    requests: [{ label: null }, { label: 'lock' }, { label: 'play' }],
  });
});

test('whatever a message holds, its requests are in order and in their places, and the work is bounded', async () => {
  const random = new Random(0);
  const parts = [
    'lock the shed',
    'play some jazz',
    'feed the cat',
    ' and ',
    ', ',
    '. ',
    '\n',
    '   ',
    '> ',
    ' got sorted',
    '😡',
  ];
  for (let round = 0; round < 200; round++) {
    const length = 1 + random.below(round % 10 ? 12 : 3000);
    const text = Array.from({ length }, () => parts[random.below(parts.length)]).join('');
    const judged = [];
    let reached = 0;
    for (const request of (await find(text, judged)).requests) {
      expect(request.start).toBeGreaterThanOrEqual(reached);
      expect(text.slice(request.start, request.end)).toBe(request.text);
      reached = request.end;
    }
    expect(judged.length).toBeLessThanOrEqual(27);
  }
});

test('a message whose lesser pieces are no requests is not scored piece by piece', async () => {
  const judged = [];
  expect((await find('I am going out, lock the shed, said Anna', judged)).requests).toHaveLength(1);
  expect(judged).toEqual(['I am going out', 'said Anna']);
});

test('what follows "also" is a request however it is worded, and "between … and" parts nothing', async () => {
  const labelsOf = async (text) => (await find(text)).requests.map(({ label }) => label);
  expect(await labelsOf('lock the shed. Also, my cat needs feeding')).toEqual(['lock', null]);
  expect(await labelsOf('lock the gate between yard and play area')).toHaveLength(1);
});
