import { expect, test } from 'vitest';
import { read, refusal } from '../testing/files.ts';

test.each([
  ['to { @city = Oslo } by {time:start=six}', 'to Oslo by six'],
  ['{@a={@b=x} and {@c={@d=y}}}!', 'x and y!'],
  ['a \\{brace\\} (really) = 1', 'a {brace} (really) = 1'],
  ['to {city:target}[?]', 'to Oslo?'],
])('reads %j', async (line, text) => {
  const lu = `# go\n- ${line}\n$city:Oslo=\n- Christiania`;
  expect(await read('a.lu', lu)).toEqual({ pairs: [[text, 'go']], warnings: [] });
});

test('says that it skips references and questions', async () => {
  const lu = '[more](./more.lu)\n# ? hours\n- when\n```markdown\n# Eight\n- daily\n```\n# greet\n- hi';
  expect(await read('a.lu', lu)).toEqual({
    pairs: [['hi', 'greet']],
    warnings: [expect.stringContaining('line 1: references are not'), expect.stringContaining('line 2: questions')],
  });
});

test("does not take Rasa's stories for intents", async () => {
  expect(await refusal('stories.md', '## happy\n* greet\n  - utter_greet')).toContain("Rasa's stories");
});
