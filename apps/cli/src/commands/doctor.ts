import { formatTable, plainJson, plainText } from '@ood/report';
import type { Command } from 'commander';
import { listeners, print } from '../output.ts';

const WORK = { onnx: 'ONNX encoders, algebra', networks: 'LSTMs, transformers' };

export function add(program: Command): void {
  program
    .command('doctor')
    .description('list the backends that work on this machine, and what the others lack')
    .option('--set-up', 'first fetch and build what networks need, which training does by itself')
    .option('--json', 'print the list as JSON')
    .action(run);
}

async function run({ setUp, json }: { setUp?: boolean; json?: boolean }): Promise<void> {
  const { diagnose } = await import('@ood/engine/tensors');
  const found = await diagnose({ training: setUp, onProgress: listeners.onProgress });
  if (json) return print(plainJson(found));
  const rows = found.flatMap(({ work, backend, chosen, device }) =>
    device ? [[WORK[work], backend, device, chosen ? 'yes' : '']] : [],
  );
  const problems = found.flatMap(({ work, backend, problem }) =>
    problem ? plainText(`${backend} (${WORK[work]}) is not available: ${problem.reason} ${problem.remedy}`) : [],
  );
  const picked = found.flatMap(({ work, backend, chosen }) => (chosen ? `${backend} (${WORK[work]})` : []));
  const table = formatTable({ header: ['For', 'Backend', 'Device', 'Taken by auto'], rows });
  await print([`Picked: ${picked.join(' and ') || 'nothing'}.`, '', table, '', ...problems].join('\n'));
}
