// Model-written inputs after public bug reports on intent classifiers. Each folder stands for a kind of fault.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readExamples } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { describe, expect, test } from 'vitest';
import { train } from '../train.ts';

const cache = scratchCache();
const pathOf = (name) => fileURLToPath(new URL(`../fixtures/probes/${name}`, import.meta.url));
const KINDS = readdirSync(pathOf('')).filter((name) => !name.includes('.'));
const STILL_FAILING = JSON.parse(readFileSync(pathOf('still-failing.json'), 'utf8'));
/** Backends differ a little at 8 bits, so a probe that is this near to another answer may go either way. */
const CLOSE = 0.03;

const models = new Map();
function modelOf(kind, settings = {}) {
  // Several kinds have the same examples.
  const key = readFileSync(pathOf(`${kind}/train.csv`), 'utf8') + JSON.stringify(settings);
  const fit = async () =>
    train(await readExamples(pathOf(`${kind}/train.csv`)), { cache, onWarning() {}, ...settings });
  if (!models.has(key)) models.set(key, fit());
  return models.get(key);
}

test.each(KINDS)('only the listed probes of %s fail', async (kind) => {
  const model = await modelOf(kind);
  const probes = await readExamples(pathOf(`${kind}/probes.csv`), { labelColumn: 'expected' });
  const failing = (await model.predict(probes.map(({ text }) => text))).filter(
    ({ label, because, oodScore, ranking }, row) => {
      const isClose =
        Math.abs(oodScore - model.data.policy.cut) < CLOSE || ranking[0].score - ranking[1].score < CLOSE / 2;
      return (label ?? 'out_of_scope') !== probes[row].label && (because !== null || !isClose);
    },
  );
  expect(failing.map(({ text }) => text).filter((text) => !STILL_FAILING[kind]?.includes(text))).toEqual([]);
});

describe.each([undefined, 'static'])('in other words than the probes, with the encoder %s', (encoder) => {
  const predict = async (kind, text) => (await modelOf(kind, { encoder })).predict(text);

  test.each([
    ['opposite-untrained', 'cancel my newsletter', 'opposite'],
    ['opposite-untrained', 'switch two factor authentication off', 'opposite'],
    ['question-as-command', 'has the front door been locked', 'question'],
    ['question-as-command', 'we just locked the shed', 'report'],
    ['long-message', 'no refund', 'refusal'],
    ['long-message', 'never mind the refund', 'refusal'],
    ['long-message', 'a refund is not necessary', 'refusal'],
    ['long-message', 'my password problem got sorted', 'settled'],
    ['dialogue', 'cheers mate', 'smallTalk'],
    ['dialogue', "hmm, I'm not so sure", 'unsure'],
    ['dialogue', 'ขอบคุณ', 'unreadable'],
  ])('%s turns away %j, and says why', async (kind, text, because) => {
    expect(await predict(kind, text)).toMatchObject({ label: null, reason: 'unfamiliar', because });
  });

  test.each([
    ['question-as-command', 'Can you lock the door?', 'lock_door'],
    ['question-as-command', 'is it possible to unlock the front door', 'unlock_door'],
    ['question-as-command', 'switch the desk lamp off now', 'switch_off'],
    ['long-message', 'has my parcel shipped', 'track_order'],
    ['long-message', 'my refund got sorted, but where is my parcel?', 'track_order'],
    ['names-sway', 'transfer 40 to Daniel', 'send_money'],
    ['yes-no', 'definitely not', 'deny'],
    ['yes-no', "you're not wrong", 'affirm'],
    ['yes-no', 'Hi Sara', 'greet'],
    ['yes-no', 'ok bye', 'goodbye'],
  ])('%s takes %j for %s', async (kind, text, label) => {
    expect(await predict(kind, text)).toMatchObject({ label, because: null, requests: [{ label }] });
  });

  test.each([
    ['reset my password and change my delivery address', ['reset_password', 'change_address']],
    ['  Hi! Where is my order? Also, what is the capital of Peru? Thanks', ['track_order', null]],
    ['I want a refund, track my parcel and then connect me to an agent', ['refund', 'track_order', 'human_agent']],
    ['I forgot my password. What should I do?', ['reset_password']],
    ['Where is my parcel?\n\nOn Monday, Shop wrote:\n> how do I get a refund?', ['track_order']],
    ['', []],
  ])('the requests of %j are %j', async (text, labels) => {
    const { requests } = await predict('long-message', text);
    expect(requests.map(({ label }) => label)).toEqual(labels);
    for (const request of requests) expect(text.slice(request.start, request.end)).toBe(request.text);
  });

  test('an unknown request is shown beside a known one, also where the bot has a yes and a no', async () => {
    const { requests } = await predict('dialogue', 'where is my order and play some jazz');
    expect(requests).toMatchObject([{ label: 'track_order' }, { label: null, because: null, text: 'play some jazz' }]);
  });

  test('a request is found past the start that is read as a whole', async () => {
    const story = 'The hills were green that spring. '.repeat(80);
    expect(await predict('long-message', `${story}Please reset my password. ${story}`)).toMatchObject({
      label: 'reset_password',
      truncated: true,
      requests: [{ start: story.length, text: 'Please reset my password.' }],
    });
  });
});

test('an intent that is a topic takes any action on it, and any question', async () => {
  const actions = ['add a chart in', 'sort a table with', 'print from', 'speed up', 'draw lines in', 'debug'];
  const examples = ['gnuplot', 'inkscape'].flatMap((label) =>
    actions.map((own) => ({ text: `${own} ${label}`, label })),
  );
  const model = await train(examples, { cache, onWarning() {} });
  const answers = await model.predict(['remove a chart in gnuplot', 'is inkscape slow at drawing lines']);
  expect(answers).toMatchObject(['gnuplot', 'inkscape'].map((bestGuess) => ({ bestGuess, because: null })));
});

test('each step that doubts an answer can be switched off', async () => {
  const options = { smallTalk: false, values: false, opposites: false, questions: false, several: false };
  const model = await modelOf('question-as-command', { options });
  const texts = ['is the cellar unlocked', 'thanks', 'unsecure the back door', 'lock the shed and turn the volume up'];
  for (const answer of await model.predict(texts)) expect([answer.because, answer.requests.length]).toEqual([null, 1]);
});
