// What a language model that hangs costs the texts that `ood serve` answers itself. All runs on 127.0.0.1.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readExamples, train } from '@ood/classifier';
import { OodError } from '@ood/core/errors';
import { median } from '@ood/core/tally';
import { formatTable } from '@ood/report';
import { findDoubts } from '@ood/runtime/fallback';
import { addressOf, post } from './server.ts';

const inCheckout = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const [WARM_UP, TIMED, HANGING] = [50, 300, 64];

export async function timeHandOff(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'ood-speed-'));
  const [file, agent] = [join(folder, 'model.ood'), new Agent({ keepAlive: true })];
  const model = await train(await readExamples(inCheckout('datasets/sample/train.csv')), { onWarning() {} });
  await model.save(file);
  const texts = (await readExamples(inCheckout('datasets/sample/test.csv'))).flatMap(({ text }) => [
    text,
    `${text} ok`,
  ]);
  const found = await findDoubts(model, texts);
  await model.dispose();
  const [sure, doubtful] = [false, true].map((wanted) =>
    texts.filter((_, row) => Boolean(found[row].doubt) === wanted),
  );

  let calls = 0;
  const silent = createServer(() => calls++);
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  const llm = ['--llm', `http://127.0.0.1:${(silent.address() as AddressInfo).port}/v1`, '--llm-model', 'silent'];
  const children = [[], [...llm, '--llm-timeout', '600']].map((flags) =>
    spawn(process.execPath, [inCheckout('apps/cli/dist/main.js'), 'serve', file, '--port', '0', ...flags], {
      env: { ...process.env, OOD_API_KEY: undefined, OOD_LLM_KEY: undefined },
    }),
  );
  try {
    const urls = (await Promise.all(children.map(addressOf))).map((address) => `${address}/predict`);
    let ended = 0;
    const hanging = doubtful.slice(0, HANGING);
    for (const text of hanging) void post(urls[1], { text }).then(() => ended++);
    const waits = urls.map((): number[] => []);
    // The two servers take turns, so that a busy moment of the machine falls on both.
    for (let turn = 0; turn < WARM_UP + TIMED; turn++) {
      for (const [side, url] of urls.entries()) {
        const start = performance.now();
        const status = await post(url, { text: sure[turn % sure.length] }, agent);
        if (status !== '200') throw new OodError(`A request failed with ${status}.`);
        if (turn >= WARM_UP) waits[side].push(performance.now() - start);
      }
    }
    if (calls === 0 || ended > 0) throw new OodError('The doubtful texts did not hang, so the figures say nothing.');
    const row = (name: string, figureOf: (own: number[]) => number): string[] => {
      const [usual, beside] = waits.map(figureOf);
      return [name, `${usual.toFixed(1)} ms`, `${beside.toFixed(1)} ms`, (beside / usual).toFixed(2)];
    };
    const slow = (own: number[]): number => own.toSorted((a, b) => a - b)[Math.floor(0.95 * own.length)];
    console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, ${TIMED} requests each\n`);
    console.log(
      formatTable({
        header: ["A local answer's wait", 'With no --llm', `While ${hanging.length} texts hang`, 'Ratio'],
        rows: [row('Median', median), row('95th percentile', slow)],
        align: ['left', 'right', 'right', 'right'],
      }),
    );
  } finally {
    for (const child of children) child.kill('SIGKILL');
    agent.destroy();
    silent.close().closeAllConnections();
    await rm(folder, { recursive: true });
  }
}
