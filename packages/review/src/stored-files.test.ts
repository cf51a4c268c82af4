// Sheets and logs that a release stored must open in every later one. Never write these files again: add the next version's beside them.
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { readLog, readSheet } from './index.ts';

const stored = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));

it.each(['log-1.jsonl', 'log-2.jsonl'])('%s gives all of its requests', async (name) => {
  expect(await readLog(stored(name))).toEqual([
    'wake me at seven',
    'is it going to rain, or just "drizzle"?',
    'play some jazz\nand turn it up',
    '=1+1',
    'who won the war of 1812',
    'set an alarm für morgen',
    'is it cold outside',
    'is it cold outside',
  ]);
});

it.each([
  ['sheet-1.csv', { label: '' }],
  ['sheet-2.csv', { label: 'set_alarm', by: 'a-language-model', trust: 'trusted' }],
])('%s gives all of its rows', async (name, lastAnswer) => {
  expect(await readSheet(stored(name))).toMatchObject([
    { text: 'set an alarm für morgen', label: 'set_alarm', suggested: 'out_of_scope', picked: 'doubt', count: 1 },
    { text: '=1+1', label: 'out_of_scope', picked: 'even' },
    { text: 'play some jazz\nand turn it up', label: 'play_music' },
    { text: 'who won the war of 1812', label: 'out_of_scope' },
    { text: 'is it going to rain, or just "drizzle"?', label: 'get_weather' },
    { text: 'is it cold outside', label: 'get_weather', picked: 'even', count: 2 },
    { text: 'wake me at seven', ranking: ['set_alarm', 'send_message', 'set_timer'], ...lastAnswer },
  ]);
});
