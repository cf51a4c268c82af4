import type { BackendChoice } from '@ood/engine';
import { startBackend, type TensorBackend } from '@ood/engine/tensors';
import { formatTable } from '@ood/report';
import { PARITY_CASES, type ParityCase } from './parity-cases.ts';

export const TOLERANCE = 1e-4;

/** The greatest difference between two backends' numbers. Above 1, it is relative. */
export async function difference(
  parityCase: ParityCase,
  backend: TensorBackend,
  reference: TensorBackend,
): Promise<number> {
  const [found, expected] = [await parityCase(backend), await parityCase(reference)].map((arrays) =>
    arrays.flatMap((values) => Array.from(values)),
  );
  if (found.length !== expected.length) return Infinity;
  return expected.reduce(
    (worst, value, at) => Math.max(worst, Math.abs(found[at] - value) / Math.max(1, Math.abs(value))),
    0,
  );
}

export async function printParity({ backend: choice }: { backend: BackendChoice }): Promise<void> {
  const backend = await startBackend({ backend: choice, training: true, onWarning: console.error });
  const reference = await startBackend({ backend: 'wasm' });
  const rows: string[][] = [];
  for (const [name, parityCase] of Object.entries(PARITY_CASES)) {
    const found = await difference(parityCase, backend, reference);
    rows.push([name, found.toExponential(1), found < TOLERANCE ? 'yes' : 'NO']);
    if (!(found < TOLERANCE)) process.exitCode = 1;
  }
  console.log(formatTable({ header: [`${backend.name} against wasm`, 'Difference', `Below ${TOLERANCE}`], rows }));
}
