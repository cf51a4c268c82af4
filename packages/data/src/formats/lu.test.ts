import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readExamples } from '../read-examples.ts';
import { folderWith, read, refusal, zipOf } from '../testing/files.ts';

test.each([
  ['to { @city = Oslo } by {time:start=six}', 'to Oslo by six'],
  ['{@a={@b=x} and {@c={@d=y}}}!', 'x and y!'],
  ['a \\{brace\\} (really) = 1', 'a {brace} (really) = 1'],
  ['to {city:target}[?]', 'to Oslo?'],
  ['^(please|kindly)[can you]book[a]flight[s] [to|for]{city}[.]$', 'please can you book a flights to Oslo.'],
  ["^ what['s] [(the|a) [very]] ((best|top)|worst) ^", "what's the very best"],
  ['(|the) price is 5$', 'price is 5$'],
  ['[请](打开|开)灯', '请打开灯'],
])('reads %j', async (line, text) => {
  const lu = `# go\n- ${line}\n$city:Oslo=\n- Christiania`;
  expect(await read('a.lu', lu)).toEqual({ pairs: [[text, 'go']], warnings: [] });
});

test('says that it skips questions', async () => {
  const lu = '[more](./more.qna)\n# ? hours\n- when\n```markdown\n# Eight\n- daily\n```\n# greet\n- hi';
  expect(await read('a.lu', lu)).toEqual({
    pairs: [['hi', 'greet']],
    warnings: [expect.stringContaining('line 2: questions'), expect.stringContaining('line 1: questions')],
  });
});

test("does not take Rasa's stories for intents", async () => {
  expect(await refusal('stories.md', '## happy\n* greet\n  - utter_greet')).toContain("Rasa's stories");
});

test.each(['./sub/more.lu', 'sub\\more.lu', 'sub/*', './**'])(
  'follows the reference %s, and reads each file once',
  async (target) => {
    const files = { 'main.lu': `[more](${target})\n# greet\n- hi`, 'sub/more.lu': '[back](../main.lu)\n# bye\n- ciao' };
    const folder = await folderWith({ ...files, 'bot.zip': zipOf(files) });
    for (const names of [['main.lu'], ['main.lu', 'sub/more.lu'], ['.'], ['bot.zip']]) {
      const examples = await readExamples(
        names.map((name) => join(folder, name)),
        { onWarning() {} },
      );
      expect(examples.map(({ label }) => label)).toEqual(['greet', 'bye']);
    }
  },
);

test.each([
  ['gone.lu', 'is missing'],
  ['other.lu#bye', 'is a part of a file'],
  ['https://example.invalid/a.lu', 'is an address'],
])('stops at the reference %s, until its line is replaced', async (target, cause) => {
  const lu = `# greet\n- hi\n- [more](${target})`;
  expect(await refusal('a.lu', lu)).toContain(`line 3: "${target}" ${cause}`);
  expect(await refusal('a.zip', zipOf({ 'a.lu': lu }))).toContain(cause);
  expect((await read('a.lu', lu.replace(/\[.*/, 'yo'))).pairs).toHaveLength(2);
});

test.each([
  ['', ['unread', 'deleted', 'greet'], 1],
  ['> !# @enableSections = true', ['todo', 'todo', 'greet'], 0],
  ['> !# @enableSections = true\n> !# @enableMergeIntents = false', ['todo/unread', 'todo/deleted', 'greet'], 0],
])('names sections under %j as the Bot Framework does', async (settings, labels, warned) => {
  const { pairs, warnings } = await read(
    'a.lu',
    `${settings}\n# todo\n## unread\n- a\n@ ml x\n## deleted\n- b\n# greet\n- c`,
  );
  expect([pairs.map(([, label]) => label), warnings.length]).toEqual([labels, warned]);
});
