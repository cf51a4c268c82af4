import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { load, readExamples, train } from '@ood/classifier';
import { readSheet } from '@ood/review';
import { findDoubts } from '@ood/runtime/fallback';
import { mockLlm } from '@ood/testing/mock-llm';
import { beforeAll, expect, it, vi } from 'vitest';
import { commandLine, sample } from './testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const path = (name) => join(directory, name);
const PATIENCE = { timeout: 60_000, interval: 10 };
const env = { OOD_LLM_KEY: 'sk-secret-123' };
let [model, examples, tests, doubtful, sure] = [];

beforeAll(async () => {
  examples = (await readExamples(sample('train'))).filter((_, row) => row % 40 < 6);
  tests = await readExamples(sample('test'));
  model = await train(examples, { onWarning() {} });
  await model.save(path('m.ood'));
  const found = await findDoubts(
    model,
    tests.map(({ text }) => text),
  );
  const textsOf = (wanted) => found.filter(({ doubt }) => Boolean(doubt) === wanted).map((own) => own.prediction.text);
  [doubtful, sure] = [textsOf(true), textsOf(false)];
  await writeFile(path('log.txt'), tests.map(({ text }) => text).join('\n'));
});

const truthOf = (text) => [...examples, ...tests].find((row) => row.text === text)?.label;
const rightly = (text) => ({ intent: model.labels.includes(truthOf(text)) ? truthOf(text) : 'out_of_scope' });

it('a fallback gets only doubtful texts, from both sides of the threshold, and only allowed intents', async () => {
  const fallback = vi.fn(({ text }) => rightly(text).intent);
  const texts = [...doubtful, ...sure, '', 'do not set an alarm'];
  const [own, both] = [await model.predict(texts, { fallback: undefined }), await model.predict(texts, { fallback })];
  expect(fallback.mock.calls.map(([{ text }]) => text).sort()).toEqual(doubtful.toSorted());
  expect(new Set(own.slice(0, doubtful.length).map(({ reason }) => reason))).toEqual(
    new Set(['accepted', 'unfamiliar']),
  );
  expect(both.slice(0, doubtful.length).map(({ label }) => label ?? 'out_of_scope')).toEqual(
    doubtful.map((text) => rightly(text).intent),
  );
  expect(both.slice(doubtful.length)).toEqual(
    own.slice(doubtful.length).map((one) => ({ ...one, answeredBy: 'model', fallbackError: null })),
  );

  const { text, bestGuess, nearest } = own[0];
  const [other] = model.labels.filter((label) => label !== bestGuess);
  fallback.mockClear().mockReturnValue(other);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const restricted = await model.predict(doubtful, { fallback, intents: [bestGuess] });
  expect(restricted.filter(({ answeredBy }) => answeredBy === 'fallback')).toEqual([]);
  expect(fallback.mock.calls.length).toBeGreaterThan(0);
  for (const [{ shortlist }] of fallback.mock.calls) expect(shortlist).toMatchObject([{ label: bestGuess }]);
  await model.predict(text, { fallback });
  expect(fallback.mock.lastCall[0].shortlist.flatMap((intent) => intent.examples)).toContain(nearest[0].text);
});

it("a text that a fallback gives another intent has that intent's slots", async () => {
  const marked = (label, name, before, values) =>
    values.map((value) => ({
      text: before + value,
      label,
      slots: [{ name, start: before.length, end: (before + value).length }],
    }));
  const cities = ['Paris', 'Rome', 'Oslo', 'Lima'];
  const own = await train(
    [
      ...marked('flight', 'destination', 'book a flight to ', cities),
      ...marked('hotel', 'city', 'book a hotel in ', cities),
    ],
    { onWarning() {} },
  );
  for (const [label, name] of [
    ['flight', 'destination'],
    ['hotel', 'city'],
  ]) {
    const { slots, requests } = await own.predict('  book a trip to Rome', {
      fallback: () => label,
      margin: 9,
      falseReject: 0,
    });
    expect(slots).toMatchObject([{ name, text: 'Rome', start: 17, end: 21 }]);
    expect(requests).toMatchObject([{ label, slots: [{ name, start: 15, end: 19 }] }]);
  }
});

it('predict hands over no more than its share, and eval foretells what is left', async () => {
  const mock = await mockLlm(rightly);
  const { stdout } = await ood(
    ['predict', 'm.ood', '--input', 'log.txt', '--json', ...mock.flags, '--hand-off', '0.1'],
    { env },
  );
  const answers = stdout.trim().split('\n').map(JSON.parse);
  const kept = answers.filter(({ answeredBy }) => answeredBy === 'model');
  expect([mock.requests.length, tests.length - kept.length]).toEqual(Array(2).fill(Math.floor(0.1 * tests.length)));
  expect(mock.requests[0].headers.authorization).toBe(`Bearer ${env.OOD_LLM_KEY}`);
  const right = kept.filter(({ text, label }) => (label ?? 'out_of_scope') === rightly(text).intent);
  const { handOff } = JSON.parse((await ood(['eval', 'm.ood', sample('test'), '--json'])).stdout);
  expect(handOff.find((row) => row.kept === kept.length).accuracy).toBeCloseTo(right.length / kept.length, 9);
});

it('serve answers while the language model hangs, counts each failure, and keeps its answers', async () => {
  const [hung, nonsense, limited, answered] = doubtful;
  let release;
  const mock = await mockLlm((text, response) => {
    if (text === hung) release = () => response.writeHead(500).end(env.OOD_LLM_KEY);
    else if (text === limited) response.writeHead(429).end();
    else return { intent: text === nonsense ? 'no_such_intent' : 'play_music' };
  });
  vi.stubEnv('OOD_LLM_KEY', env.OOD_LLM_KEY);
  const flags = [
    '--port',
    '0',
    '--workers',
    '1',
    '--log',
    'served.jsonl',
    '--answers',
    'served.csv',
    '--llm-timeout',
    '600',
  ];
  const server = launch(['serve', 'm.ood', ...flags, ...mock.flags]);
  vi.unstubAllEnvs();
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(server.output.stderr), PATIENCE);
  const post = async (body, route = 'predict') =>
    (await fetch(`${address}/${route}`, { method: 'POST', body: JSON.stringify(body) })).json();

  const waiting = post({ text: hung });
  await vi.waitUntil(() => release, PATIENCE);
  expect(await post({ text: sure[0] })).toMatchObject({ answeredBy: 'model', fallbackError: null });
  const twice = await post({ texts: [answered, answered] });
  expect(twice).toMatchObject(Array(2).fill({ label: 'play_music', answeredBy: 'fallback' }));
  expect(JSON.stringify(twice)).not.toMatch(/nearest|shortlist|doubt/);
  expect(await post({ text: nonsense })).toMatchObject({ answeredBy: 'model', fallbackError: 'invalid' });
  expect(await post({ text: limited })).toMatchObject({ answeredBy: 'model', fallbackError: 'rate-limited' });
  release();
  expect(await waiting).toMatchObject({ label: (await model.predict(hung)).label, fallbackError: 'unavailable' });
  const metrics = await (await fetch(`${address}/metrics`)).text();
  for (const line of [
    'calls_total 4',
    'answers_total 2',
    'errors_total{cause="invalid"} 1',
    'errors_total{cause="timeout"} 0',
  ])
    expect(metrics).toContain(`ood_fallback_${line}\n`);

  server.child.kill('SIGTERM');
  const { stderr } = await server.ended;
  expect(await readSheet(path('served.csv'))).toMatchObject([{ text: answered, label: 'play_music', by: 'mock' }]);
  const log = await readFile(path('served.jsonl'), 'utf8');
  expect(log).toContain('"answeredBy":"fallback"');
  expect(stderr + metrics + log).not.toMatch(/sk-secret|shortlist/);
});

it('ask scores the teacher, resumes without paying twice, and learn leans less on one that accepts too much', async () => {
  const strangers = tests.filter(({ text }) => rightly(text).intent === 'out_of_scope').slice(0, 12);
  await writeFile(path('mine.json'), JSON.stringify(strangers));
  let isDown = true;
  const paid = [];
  const mock = await mockLlm((text, response) => {
    if (isDown && paid.length >= 40) return void response.writeHead(429, { 'retry-after': '3600' }).end();
    paid.push(text);
    return { intent: rightly(text).intent.replace('out_of_scope', 'play_music') };
  });
  const ask = () =>
    ood(['ask', 'm.ood', 'log.txt', '--count', '30', '--out', 'taught.csv', '--answered', 'mine.json', ...mock.flags]);
  expect(await ask()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Making 62 calls.*run the same command/s),
  });
  isDown = false;
  expect(await ask()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Making 22 calls'),
    stdout: expect.stringMatching(/30 of 30 answered.*20 of 20 valid.* 0 of 12 out-of-scope.*more widely/s),
  });
  expect([paid.length, new Set(paid).size]).toEqual([62, 62]);
  for (const { text, body } of mock.requests)
    expect(body.messages.filter(({ content }) => content === text)).toHaveLength(1);
  const rows = await readSheet(path('taught.csv'));
  expect(rows).toMatchObject(Array(30).fill({ by: 'mock', trust: 'accepts too much' }));

  // A person corrects one label in a spreadsheet, and leaves the other cells alone.
  const [corrected, ...widened] = rows.filter(({ label, suggested }) => label !== suggested);
  const sheet = await readFile(path('taught.csv'), 'utf8');
  await writeFile(
    path('taught.csv'),
    sheet.replace(`${corrected.text},${corrected.label}`, `${corrected.text},out_of_scope`),
  );
  const { stderr } = await ood(['learn', 'm.ood', 'mine.json', 'taught.csv', '--out', 'learnt.ood']);
  expect(stderr).toContain('"mock" reads the scope more widely');
  const learnt = new Map((await load(path('learnt.ood'))).answers.map(({ text, by }) => [text, by ?? 'person']));
  expect(widened.length).toBeGreaterThan(0);
  expect(rows.map(({ text }) => learnt.get(text))).toEqual(
    rows.map((row) => (row === corrected ? 'person' : widened.includes(row) ? undefined : 'mock')),
  );
});

it('augment writes from descriptions alone, and a build keeps those rows as written and the descriptions', async () => {
  const mock = await mockLlm((request) => {
    const label = /intent (\w+)/.exec(request)[1];
    const own = examples.filter((row) => row.label === label).map(({ text }) => text);
    return { examples: request.includes('near misses') ? [`who invented ${label}`, 5] : [...own, 'hello', own[0], ''] };
  });
  const intents = 'intents:\n  set_alarm: { description: Wake the user }\n  play_music: { description: Play a song }\n';
  await writeFile(path('ood.yaml'), intents);
  const { stdout, stderr } = await ood(['augment', 'ood.yaml', '--out', 'written.csv', ...mock.flags]);
  expect(stderr + stdout).toMatch(/Making 4 calls.*12 written examples and 2 near misses/s);
  expect(mock.requests.filter(({ text }) => text.includes('set_alarm (Wake the user)'))).toHaveLength(2);
  expect(await readExamples(path('written.csv'))).toMatchObject(Array(14).fill({ origin: 'written' }));

  await writeFile(path('ood.yaml'), `${intents}examples: written.csv\nout: built.ood\n`);
  expect(await ood(['build'])).toMatchObject({ status: 0 });
  const built = await load(path('built.ood'));
  expect([built.examples.length, built.calibrationTexts]).toEqual([16, 0]);
  const fallback = vi.fn(() => null);
  await built.predict([...doubtful, ...sure], { fallback });
  expect(fallback.mock.lastCall[0].shortlist).toContainEqual({
    label: 'set_alarm',
    description: 'Wake the user',
    examples: [],
  });
});

it.each([
  [['--hand-off', '0.2'], '--hand-off needs --llm'],
  [['--llm', 'http://127.0.0.1/v1'], '--llm needs --llm-model'],
])('refuses %j', async (flags, message) => {
  expect(await ood(['serve', 'm.ood', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
