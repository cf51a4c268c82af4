// `ood serve` under load, beside an earlier release. Each serves a model that it trained itself, on 127.0.0.1.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Random } from '@ood/core';
import { OodError } from '@ood/core/errors';
import { median } from '@ood/core/tally';
import { loadDataset } from '@ood/data';
import { formatTable } from '@ood/report';
import { measureProcess } from './measure.ts';

interface Options {
  /** The folder of a built checkout of the earlier release. */
  release?: string;
  only?: ('wait' | 'rate' | 'resets' | 'memory')[];
  rounds: number;
}

interface Running {
  child: ChildProcess;
  url: string;
  texts: string[];
}

const CHECKOUT = fileURLToPath(new URL('../../../..', import.meta.url));
const [EXAMPLES, CONNECTIONS, SIGNALS, RATE_SECONDS] = [500, 16, 50, 4];

export async function timeServer({ release, only, rounds }: Options): Promise<void> {
  const banking = await loadDataset('banking');
  const texts = banking.test.map(({ text }) => text);
  const folder = await mkdtemp(join(tmpdir(), 'ood-speed-'));
  const rows: string[][] = [];
  const report = (...row: string[]): void => console.error(rows[rows.push(row) - 1].join(' | '));

  /** Trains a model, and gives a function that measures a new server of it. */
  async function prepare(name: string, checkout: string, ...flags: string[]) {
    const [cli, model] = [resolve(checkout, 'apps/cli/dist/main.js'), join(folder, `${name}.ood`)];
    await measureProcess([cli, 'train', join(folder, 'train.json'), '--out', model, ...flags]);
    async function run<T>(measure: (server: Running) => Promise<T>): Promise<T> {
      const child = spawn(process.execPath, [cli, 'serve', model, '--port', '0'], {
        env: { ...process.env, OOD_API_KEY: undefined },
      });
      const closed = once(child, 'close');
      try {
        return await measure({ child, url: `${await addressOf(child)}/predict`, texts });
      } finally {
        child.kill('SIGKILL');
        await closed;
      }
    }
    return { name, run };
  }

  try {
    await writeFile(
      join(folder, 'train.json'),
      JSON.stringify(new Random(0).shuffle(banking.train).slice(0, EXAMPLES)),
    );
    const ours = [await prepare('default', CHECKOUT), await prepare('static', CHECKOUT, '--encoder', 'static')];
    const all = release ? [await prepare('release', release), ...ours] : ours;
    const wants = (row: NonNullable<typeof only>[number]): boolean => only?.includes(row) ?? true;

    for (const { name, run } of wants('wait') ? all : [])
      report('Longest wait of a line behind the largest request', name, `${(await run(longestWait)).toFixed(2)} s`, '');

    if (wants('rate')) {
      const rates = all.map((): number[] => []);
      for (let round = 0; round < rounds; round++)
        for (const [side, { run }] of all.entries()) rates[side].push(await run(requestRate));
      for (const [side, { name }] of all.entries()) {
        const ratio = release ? (median(rates[side]) / median(rates[0])).toFixed(2) : '';
        report(`Requests a second at ${CONNECTIONS} connections`, name, median(rates[side]).toFixed(0), ratio);
      }
    }

    // The static model brings more connections a second, which is the harder case.
    for (const { name, run } of wants('resets') ? all.filter(({ name }) => name !== 'default') : []) {
      const outcomes: string[] = [];
      for (let signal = 0; signal < SIGNALS; signal++) outcomes.push(...(await run(stopUnderLoad)));
      const lost = outcomes.filter((outcome) => outcome !== '200' && outcome !== 'ECONNREFUSED');
      report(`Requests reset or failed in ${SIGNALS} SIGTERMs`, name, `${lost.length} of ${outcomes.length}`, '');
    }

    if (wants('memory')) {
      const [early, late] = await ours[1].run(memoryGrowth);
      const figure = `${early.toFixed(0)} to ${late.toFixed(0)} MB`;
      report('Memory of all processes, from 10,000 to 100,000 requests', 'static', figure, (late / early).toFixed(2));
    }
    console.log(
      `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, rates are medians of ${rounds}\n`,
    );
    console.log(
      formatTable({
        header: ['Measure', 'Server', 'Figure', 'Ratio'],
        rows,
        align: ['left', 'left', 'right', 'right'],
      }),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function addressOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let said = '';
    child.stderr?.on('data', (chunk) => {
      said += chunk;
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\n)/.exec(said) ?? [];
      if (address) resolve(address);
    });
    child.on('close', () => reject(new OodError(`The server did not start. ${said}`)));
  });
}

/** Gives the status, or the code of the failure. */
export async function post(url: string, body: object, agent?: Agent): Promise<string> {
  try {
    const [response] = await once(request(url, { method: 'POST', agent }).end(JSON.stringify(body)), 'response');
    await finished(response.resume());
    return String(response.statusCode);
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code);
  }
}

/** Asks for one text after another on each connection, while `goesOn`. Gives how many were answered. */
async function keepAsking(
  { url, texts }: Running,
  goesOn: (sent: number) => boolean,
  connections = CONNECTIONS,
): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  let sent = 0;
  const ask = async (): Promise<void> => {
    while (goesOn(sent)) {
      const outcome = await post(url, { text: texts[sent++ % texts.length] }, agent);
      if (outcome !== '200') throw new OodError(`A request failed with ${outcome}.`);
    }
  };
  await Promise.all(Array.from({ length: connections }, ask)).finally(() => agent.destroy());
  return sent;
}

/** Of the lines that are sent, one after another, in the first three seconds. */
async function longestWait(server: Running): Promise<number> {
  const pages = Array.from({ length: 256 }, (_, i) =>
    server.texts
      .slice(10 * i, 10 * i + 99)
      .join(' ')
      .slice(0, 1990),
  );
  void post(server.url, { texts: pages });
  await setTimeout(50);
  let longest = 0;
  for (const end = performance.now() + 3000; performance.now() < end; await setTimeout(20)) {
    const start = performance.now();
    await keepAsking(server, (sent) => sent === 0, 1);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest / 1000;
}

async function requestRate(server: Running): Promise<number> {
  const rateOver = async (seconds: number): Promise<number> => {
    const start = performance.now();
    return (
      (1000 * (await keepAsking(server, () => performance.now() < start + 1000 * seconds))) /
      (performance.now() - start)
    );
  };
  await rateOver(1);
  return rateOver(RATE_SECONDS);
}

/** Half of the clients keep their connections. All go on until the port is closed. */
async function stopUnderLoad({ child, url, texts }: Running): Promise<string[]> {
  const outcomes: string[] = [];
  const clients = Array.from({ length: CONNECTIONS }, async (_, client) => {
    const agent = new Agent({ keepAlive: client % 2 === 0 });
    do outcomes.push(await post(url, { text: texts[outcomes.length % texts.length] }, agent));
    while (outcomes.at(-1) !== 'ECONNREFUSED');
  });
  await setTimeout(300);
  child.kill('SIGTERM');
  await Promise.all(clients);
  return outcomes;
}

async function memoryGrowth(server: Running): Promise<number[]> {
  const megabytes: number[] = [];
  for (const requests of [10_000, 90_000]) {
    await keepAsking(server, (sent) => sent < requests);
    const table = execFileSync('ps', ['-A', '-o', 'rss=,pid=,ppid='], { encoding: 'utf8' });
    const processes = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
    const family = processes.filter(([, ...ids]) => ids.includes(server.child.pid as number));
    megabytes.push(family.reduce((sum, [kibibytes]) => sum + (kibibytes * 1024) / 1e6, 0));
  }
  return megabytes;
}
