import { PassThrough, Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTexts } from './read-texts.ts';
import type { ReadOptions } from './row.ts';
import { collect, fileWith } from './testing/files.ts';

test.each<[string, string, string[], ReadOptions?]>([
  ['a.txt', '\ufeffhi, you\r\n\r\n"bye\n', ['hi, you', '', '"bye']],
  ['a.txt', '', []],
  ['a.csv', 'id,Text\n1,"hi,\nyou"\n2,\n\n3,bye', ['hi,\nyou', '', 'bye']],
  ['a.csv', 'text\nhi, you\n""\n"a, ""b"""\ntext', ['hi, you', '', 'a, "b"', 'text']],
  ['a.csv', 'hi, you\nbye\nciao', ['hi, you', 'bye', 'ciao'], { header: false }],
  ['a.csv', 'hi,greet\nbye,', ['hi', 'bye'], { header: false }],
  ['a.txt', 'id\tbody\n1\thi', ['hi'], { textColumn: 'body' }],
  ['a.jsonl', '{"text": "hi", "label": [1]}\n"bye"\n{"text": null}', ['hi', 'bye', '']],
  ['a.txt', 'id\ttext\n1\thi, you\n2\tbye', ['hi, you', 'bye']],
  ['a.log', 'March\ntime;Text\n1;hi\n2;bye', ['hi', 'bye']],
  ['a.txt', 'text\nhi, you\nbye', ['hi, you', 'bye']],
  ['a.txt', '| id | text |\n|-|-|\n| 1 | hi |', ['hi']],
  ['a.txt', 'text\nhi', ['text', 'hi'], { format: 'lines' }],
  ['a.txt', 'text, please\nhi\nbye', ['text, please', 'hi', 'bye']],
  ['a.txt', 'hi\n{"a": 1}\nbye', ['hi', '{"a": 1}', 'bye']],
  ['a.txt', 'id\ttext\n', []],
  ['a.jsonl', '[\n{"text": "hi"}\n]', ['hi']],
  ['a.txt', '42', ['42']],
  ['a.txt', '[\n  {"text": "hi"}\n]', ['hi']],
  ['a.json', '["hi", ""]', ['hi', '']],
  ['a.yml', 'nlu:\n- intent: a\n  examples: |\n    - hi [Ana](name)', ['hi Ana']],
])('reads %s with %j', async (name, content, texts, options) => {
  expect(await collect(readTexts(await fileWith(name, content), options))).toEqual(texts);
});

test('answers each line of a pipe before the next is written', async () => {
  const pipe = new PassThrough();
  const chunks = readTexts(pipe)[Symbol.asyncIterator]();
  pipe.write('one\ntw');
  expect((await chunks.next()).value).toEqual(['one']);
  pipe.write('o\r');
  expect((await chunks.next()).value).toEqual(['two']);
  pipe.end('\nthree');
  expect((await chunks.next()).value).toEqual(['three']);
  expect((await chunks.next()).done).toBe(true);
});

test('reads no further than it is asked, and closes the stream when left', async () => {
  let served = 0;
  const endless = new Readable({
    read() {
      served += 5000;
      this.push('line\n'.repeat(1000));
    },
  });
  for await (const _texts of readTexts(endless)) {
    await setTimeout(50);
    break;
  }
  expect(served).toBeLessThan(300_000);
  expect(endless.destroyed).toBe(true);
});

test('gives the start of an endless line at once, and drops its rest', async () => {
  const pipe = new PassThrough();
  const chunks = readTexts(pipe)[Symbol.asyncIterator]();
  pipe.write(`${'a'.repeat(99_999)}😀`);
  expect((await chunks.next()).value).toEqual(['a'.repeat(99_999)]);
  pipe.end(`${'b'.repeat(300_000)}\nnext`);
  expect((await chunks.next()).value).toEqual(['next']);
});

test('gives the first rows of a table before it reaches the last', async () => {
  const file = await fileWith('a.csv', `id,text\n${'1,some words here\n'.repeat(10_000)}2,too,many`);
  const chunks = readTexts(file);
  expect((await chunks[Symbol.asyncIterator]().next()).value[0]).toBe('some words here');
  await expect(collect(chunks)).rejects.toThrow('line 10002: 3 cells');
});

test('refuses what it cannot read', async () => {
  await expect(collect(readTexts(Readable.from([Buffer.from([0xe9])])))).rejects.toThrow('input: this is not UTF-8');
  await expect(collect(readTexts('missing.txt'))).rejects.toThrow('missing.txt: no such file or folder.');
  await expect(collect(readTexts(await fileWith('a.csv', 'hi\nbye')))).rejects.toThrow('line 1: no text column');
});

test('gives the same lines wherever the bytes are split', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '😀') });
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 9 }),
      async (lines, end, size) => {
        const bytes = Buffer.from(lines.map((text) => text + end).join(''));
        const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
          bytes.subarray(i * size, (i + 1) * size),
        );
        expect(await collect(readTexts(Readable.from(pieces)))).toEqual(lines);
      },
    ),
    { seed: 3 },
  );
});

test.each([
  ['a.log', '{"level":30,"msg":"hi"}\n{"level":30,"msg":"bye"}', '--text-column msg', 'msg'],
  ['a.log', '0,"msg":"x"}\n{"req":{"body":"hi"}}\n{"req":{"body":"bye"}}', '--text-column req.body', 'req.body'],
  ['a.txt', 'time,message\n1,hi\n2,bye', 'found "time", "message". Name yours with --text-column', 'message'],
])('does not take the records of %s for plain lines (%#)', async (name, content, advice, textColumn) => {
  const file = await fileWith(name, content);
  await expect(collect(readTexts(file, { onWarning() {} }))).rejects.toThrow(advice);
  expect(await collect(readTexts(file, { textColumn, onWarning() {} }))).toEqual(['hi', 'bye']);
});

const messages = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'hi' },
  { role: 'assistant', content: null, tool_calls: [] },
  { role: 'user', content: [{ type: 'tool_result', content: 'x' }] },
  { role: 'user', content: [{ type: 'image_url' }, { type: 'text', text: 'bye' }] },
];

test.each([
  ['a.jsonl', [{ messages: messages.slice(0, 3) }, { messages: messages.slice(3) }]],
  ['a.log', messages],
  ['a.json', [{ messages }]],
  ['a.json', [[{ id: 1, messages }]]],
  ['a.json', [messages]],
])("takes the user's turns of a chat in %s (%#)", async (name, lines) => {
  const file = await fileWith(name, lines.map((line) => JSON.stringify(line)).join('\n'));
  expect(await collect(readTexts(file))).toEqual(['hi', 'bye']);
});
