import { exec } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { median } from '@ood/core/tally';
import type { BackendChoice } from '@ood/engine';
import { formatTable } from '@ood/report';
import { measureProcess } from './measure.ts';
import { WORK_NAMES, type WorkName } from './works/names.ts';
import type { Timing } from './works/work.ts';

interface Options {
  backend: BackendChoice;
  rounds: number;
  only?: WorkName[];
  peer?: string;
}

const HEADER = ['Work', 'Backend', 'Seconds', "Peer's", 'Ratio', 'Peak GB', 'Dispatches', 'JavaScript ms'];
const runWork = fileURLToPath(new URL('./works/main.js', import.meta.url));

/** Each round of each work is a process of its own, so that it has its own peak of memory. */
export async function timeNetworks({ backend, rounds, only, peer }: Options): Promise<void> {
  const rows: string[][] = [];
  for (const work of only ?? WORK_NAMES) {
    try {
      const ours: (Timing & { backend: string; gigabytes: number })[] = [];
      const theirs: number[] = [];
      for (let round = 0; round < rounds; round++) {
        const { stdout, gigabytes } = await measureProcess([runWork, work, backend]);
        ours.push({ ...JSON.parse(stdout), gigabytes });
        if (peer) theirs.push(Number((await promisify(exec)(`${peer} ${work}`)).stdout.trim().split('\n').at(-1)));
      }
      const typical = (figure: 'seconds' | 'gigabytes' | 'dispatches' | 'threadMs'): number =>
        median(ours.map((round) => round[figure] ?? Number.NaN));
      const [seconds, peers] = [typical('seconds'), median(theirs)];
      const figures = [
        seconds,
        peers,
        seconds / peers,
        typical('gigabytes'),
        typical('dispatches'),
        typical('threadMs'),
      ];
      rows.push([
        work,
        ours[0].backend,
        ...figures.map((figure) => (figure ? String(Number(figure.toPrecision(3))) : '')),
      ]);
      console.error(rows.at(-1)?.join(' | '));
    } catch (error) {
      // A machine with no network lacks the pretrained models, and can still time the rest.
      console.error(`${work} failed: ${(error as { stderr?: string }).stderr?.trim() ?? error}`);
      rows.push([work, 'failed']);
      process.exitCode = 1;
    }
  }
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${rounds}\n`);
  console.log(formatTable({ header: HEADER, rows, align: HEADER.map((_, column) => (column < 2 ? 'left' : 'right')) }));
}
