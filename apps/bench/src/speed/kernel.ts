// The speed and memory of the default method, beside @huggingface/transformers on the same encoder,
// and on a static table beside nlp.js.
// Every measurement is a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Cache } from '@ood/core';
import { median } from '@ood/core/tally';
import { type Example, loadDataset } from '@ood/data';
import { formatTable } from '@ood/report';
import { type Measured, measureProcess } from './measure.ts';

const PEERS = ['@huggingface/transformers@4.3.2', '@nlpjs/basic@4.27.0'];
const [cli, probe] = ['../../../cli/dist/main.js', './probe.js'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);
const QUICK_ROUNDS = 5;
/** By so many predictions V8 has compiled the code that they run. */
const WARM_UP = '5000';
const OPENINGS = ['so', 'please', 'thanks', 'hello', 'sorry', 'today', 'again', 'help', 'urgent', 'okay'];

/** The same rows again and again, each time with another first word, so that they are as long and not repeats. */
function enlarge(examples: Example[], times: number): Example[] {
  return OPENINGS.slice(0, times).flatMap((opening) =>
    examples.map(({ text, label }) => ({ text: text.replace(/\S+/, opening), label })),
  );
}

export async function timeKernel({ rounds, large }: { rounds: number; large: boolean }): Promise<void> {
  const banking = await loadDataset('banking');
  const folder = await mkdtemp(join(tmpdir(), 'ood-speed-'));
  const cache = new Cache({ directory: folder });
  const rows: string[][] = [];
  const report = (work: string, ours: number, other: number, unit: string, against: string): void => {
    rows.push([work, `${ours.toFixed(2)} ${unit}`, `${other.toFixed(2)} ${unit}`, against, (ours / other).toFixed(2)]);
    console.error(rows.at(-1)?.join(' | '));
  };

  const run = (args: string[]): Promise<Measured> => measureProcess(args, folder);

  async function train(examples: Example[], out: string, ...flags: string[]): Promise<Measured> {
    await writeFile(join(folder, 'train.json'), JSON.stringify(examples));
    await rm(cache.path('texts'), { recursive: true, force: true });
    return run([cli, 'train', 'train.json', '--out', out, ...flags]);
  }

  async function stream(times: number): Promise<Measured> {
    const lines = enlarge(banking.test, times).map(({ text }) => text.replaceAll('\n', ' '));
    await writeFile(join(folder, 'lines.txt'), lines.join('\n'));
    return run([cli, 'predict', 'banking.ood', '--input', 'lines.txt']);
  }

  try {
    // The peers are installed here, and not in the workspace, to keep their weight off everyone else.
    execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', ...PEERS], { stdio: ['ignore', 2, 2] });
    await mkdir(new Cache().path('downloads'), { recursive: true });
    await symlink(new Cache().path('downloads'), cache.path('downloads'));
    const texts = (examples: Example[]): string[] => examples.map(({ text }) => text);
    await writeFile(
      join(folder, 'texts.json'),
      JSON.stringify({ all: texts(banking.train), singles: texts(banking.test).filter((_, i) => i % 6 === 0) }),
    );
    // These prepare the encoders, if need be, before anything is timed.
    const few = banking.train.filter((_, row) => row % 18 === 0).slice(0, 500);
    await train(few, 'small.ood');
    await train(few, 'static.ood', '--encoder', 'static');
    const milliseconds = async (...args: string[]): Promise<number> => Number((await run([probe, ...args])).stdout);
    const inTurn = async (ours: () => Promise<number>, other: () => Promise<number>): Promise<[number, number]> => {
      const pairs: number[][] = [];
      for (let round = 0; round < Math.max(rounds, QUICK_ROUNDS); round++) pairs.push([await ours(), await other()]);
      return [median(pairs.map(([first]) => first)), median(pairs.map(([, second]) => second))];
    };
    for (const warmUp of ['0', WARM_UP]) {
      const answering = await inTurn(
        () => milliseconds('ours-one', 'static.ood', warmUp),
        () => milliseconds('nlp-one', 'train.json', warmUp),
      );
      report(`One static prediction, 500 examples, after ${warmUp} others`, ...answering, 'ms', 'nlp.js');
    }
    await train(enlarge(banking.train, 2).slice(0, 15_000), 'many.ood', '--encoder', 'static');
    const growing = await inTurn(
      () => milliseconds('ours-one', 'many.ood'),
      () => milliseconds('ours-one', 'static.ood'),
    );
    report('One static prediction, 15,000 examples', ...growing, 'ms', '500 examples');
    const starting = await inTurn(
      async () => (await run([cli, 'predict', 'static.ood', 'where is my card?'])).seconds,
      async () => (await run(['-e', '0'])).seconds,
    );
    report('ood predict on that model, from its start', ...starting, 's', 'node -e 0');

    const times: Record<'train' | 'memory' | 'embed' | 'predict' | 'embedOne' | 'start', number>[] = [];
    for (let round = 0; round < rounds; round++) {
      const trained = await train(banking.train, 'banking.ood');
      const embed = Number((await run([probe, 'peer-all'])).stdout);
      const [predict, embedOne] = [await milliseconds('ours-one', 'banking.ood'), await milliseconds('peer-one')];
      const start = (await run([cli, 'predict', 'banking.ood', 'where is my card?'])).seconds;
      times.push({ train: trained.seconds, memory: trained.gigabytes, embed, predict, embedOne, start });
    }
    const typical = (name: keyof (typeof times)[number]): number => median(times.map((round) => round[name]));
    report('ood train, 9,003 rows', typical('train'), typical('embed'), 's', 'the peer embedding them');
    report('One prediction', typical('predict'), typical('embedOne'), 'ms', 'the peer embedding one text');
    report('ood predict, from its start', typical('start'), 2, 's', 'the limit');
    if (large) {
      const trained = await train(enlarge(banking.train, 10), 'large.ood');
      report('ood train, 90,030 rows', trained.seconds, typical('train'), 's', '9,003 rows');
      report('Its peak memory', trained.gigabytes, typical('memory'), 'GB', '9,003 rows');
      report(
        'Peak memory of ood predict, 15,400 lines',
        (await stream(5)).gigabytes,
        (await stream(1)).gigabytes,
        'GB',
        '3,080 lines',
      );
    }
    console.log(
      `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, ${PEERS.join(', ')}, medians of ${rounds}\n`,
    );
    console.log(
      formatTable({
        header: ['Work', 'Ours', 'Against', 'Which is', 'Ratio'],
        rows,
        align: ['left', 'right', 'right', 'left', 'right'],
      }),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
