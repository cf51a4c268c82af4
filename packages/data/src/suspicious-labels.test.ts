import { expect, test } from 'vitest';
import { read } from './testing/files.ts';

test.each([
  ['text,label\ngreet,hi\ngreet,hello\nbye,ciao\nbye,later', 'a.csv, line 2: the columns look swapped'],
  ['text,label\nset_alarm,wake me up\nplay_music,put on jazz', 'a.csv, line 2: the columns look swapped'],
  ['text,label\nhi you,greet\nhey you,greet\ngreet,good day', 'a.csv, line 4: text and label look swapped in this row'],
])('warns of %j', async (content, warning) => {
  expect((await read('a.csv', content)).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([
  'text,label\nyes,affirm\nno,deny\nhi,greet\nbye,leave',
  'text,label\n你好,Say hello\n您好,Say hello\n再见,Say goodbye\n拜拜,Say goodbye',
  'text,label\nrefund,refund\nmoney back,refund\nhi,greet',
])('finds nothing odd in %j', async (content) => {
  expect((await read('a.csv', content)).warnings).toEqual([]);
});
