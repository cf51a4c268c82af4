import { expect, test } from 'vitest';
import { read } from '../testing/files.ts';

const json = JSON.stringify;
const phrases = (...texts) => texts.map((text) => ({ data: [{ text }], isTemplate: false }));
const agent = (intents) =>
  Object.fromEntries(
    intents.flatMap(([intent, ...texts]) => [
      [`intents/${intent.name}.json`, json(intent)],
      [`intents/${intent.name}_usersays_en.json`, json(phrases(...texts))],
    ]),
  );

test("names Watson's actions by their titles", async () => {
  const action = (title, intent) => ({ title, condition: { intent } });
  const intent = (name, text) => ({ intent: name, examples: [{ text }] });
  const workspace = {
    actions: [
      { title: 'Greet customer', condition: { expression: 'welcome' } },
      action('Pay a bill', 'action_1_intent_2'),
      action('Fallback', 'fallback_connect_to_agent'),
    ],
    intents: [intent('action_1_intent_2', 'pay it'), intent('fallback_connect_to_agent', 'a human')],
    counterexamples: [{ text: 'who won' }],
  };
  expect(await read('a.json', json({ type: 'action', language: 'en', workspace }))).toEqual({
    pairs: [
      ['pay it', 'Pay a bill'],
      ['a human', 'fallback_connect_to_agent'],
      ['who won', 'out_of_scope'],
    ],
    warnings: [],
  });
});

test('leaves out an intent that Dialogflow has switched off', async () => {
  expect(
    await read(
      'bot',
      agent([
        [{ name: 'on', priority: 0 }, 'hi'],
        [{ name: 'off', priority: -1 }, 'yo'],
      ]),
    ),
  ).toEqual({
    pairs: [['hi', 'on']],
    warnings: [expect.stringContaining('left out the intent "off", which its priority switches off')],
  });
});

test('points to the option intents where follow-ups share phrases', async () => {
  const intents = ['a - yes', 'b - yes'].map((name) => [
    { name, contexts: [`${name[0]}-followup`] },
    'yes',
    'yes please',
  ]);
  const { pairs, warnings } = await read('bot', agent(intents));
  expect(pairs).toHaveLength(4);
  expect(warnings).toEqual([expect.stringMatching(/"a - yes", "b - yes" share phrases by design.*--intents/)]);
});

test('reads an older export, whose intents have their phrases inside, whole or by the file', async () => {
  const intent = json({ name: 'greet', fallbackIntent: false, userSays: phrases('hi') });
  const files = { 'agent.json': '{"defaultTimezone": "UTC"}', 'intents/greet.json': intent };
  expect((await read('bot', files)).pairs).toEqual([['hi', 'greet']]);
  expect((await read('greet.json', intent)).pairs).toEqual([['hi', 'greet']]);
});
