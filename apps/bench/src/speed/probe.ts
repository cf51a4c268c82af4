// Times one piece of work, without loading, and prints the figure. It runs in the folder that kernel.ts prepared.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { median } from '@ood/core/tally';

type Work = (texts: string | string[]) => Promise<unknown>;

const { all, singles } = JSON.parse(readFileSync('texts.json', 'utf8')) as Record<string, string[]>;
const [task, file, warmUp = '0'] = process.argv.slice(2);
const requirePeer = createRequire(resolve('package.json'));

async function openPeer(): Promise<Work> {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const { pipeline } = requirePeer('@huggingface/transformers');
  const extract = await pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2', { dtype: 'fp32' });
  return (texts) => extract(texts, { pooling: 'mean', normalize: true });
}

/** nlp.js as its quick start uses it. */
async function openNlp(): Promise<Work> {
  const nlp = (
    await requirePeer('@nlpjs/basic').dockStart({
      use: ['Basic'],
      settings: { nlp: { autoSave: false, autoLoad: false, nlu: { log: false } } },
    })
  ).get('nlp');
  nlp.addLanguage('en');
  for (const { text, label } of JSON.parse(readFileSync(file, 'utf8'))) nlp.addDocument('en', text, label);
  await nlp.train();
  return (text) => nlp.process('en', text);
}

async function openOurs(): Promise<Work> {
  const model = await (await import('@ood/classifier')).load(file);
  return (text) => model.predict(text as string);
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const work = await (task.startsWith('peer') ? openPeer() : task === 'nlp-one' ? openNlp() : openOurs());
const times: number[] = [];
if (task === 'peer-all') {
  for (let start = 0; start < all.length; start += 32)
    times.push(await milliseconds(() => work(all.slice(start, start + 32))));
  console.log(times.reduce((sum, time) => sum + time) / 1000);
} else {
  for (const text of all.slice(0, Number(warmUp))) await work(text);
  for (const text of singles) times.push(await milliseconds(() => work(text)));
  console.log(median(times));
}
