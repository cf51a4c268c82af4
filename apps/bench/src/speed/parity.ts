import { Random } from '@ood/core';
import { type BackendChoice, startAlgebra } from '@ood/engine';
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
  return greatestDifference(await parityCase(backend), await parityCase(reference));
}

/** The same for a product on ONNX Runtime, which has kernels of its own. */
export async function onnxDifference(backend: BackendChoice): Promise<number> {
  const random = new Random(0);
  const x = { rows: 67, columns: 531, data: new Float32Array(67 * 531).map(() => 2 * random.uniform() - 1) };
  const square = async (choice: BackendChoice): Promise<Float32Array[]> => [
    (await (await startAlgebra({ backend: choice })).multiply(x, x, { transposeB: true })).data,
  ];
  return greatestDifference(await square(backend), await square('native'));
}

function greatestDifference(found: ArrayLike<number>[], expected: ArrayLike<number>[]): number {
  const sizes = (arrays: ArrayLike<number>[]): string => String(arrays.map(({ length }) => length));
  if (sizes(found) !== sizes(expected)) return Infinity;
  let worst = 0;
  for (const [array, values] of expected.entries()) {
    for (let at = 0; at < values.length; at++) {
      worst = Math.max(worst, Math.abs(found[array][at] - values[at]) / Math.max(1, Math.abs(values[at])));
    }
  }
  return worst;
}

export async function printParity({ backend: choice }: { backend: BackendChoice }): Promise<void> {
  const backend = await startBackend({ backend: choice, training: true, onWarning: console.error });
  const reference = await startBackend({ backend: 'wasm' });
  const rows: string[][] = [];
  const report = (name: string, found: number): void => {
    rows.push([name, found.toExponential(1), found < TOLERANCE ? 'yes' : 'NO']);
    if (!(found < TOLERANCE)) process.exitCode = 1;
  };
  for (const [name, parityCase] of Object.entries(PARITY_CASES))
    report(name, await difference(parityCase, backend, reference));
  if (backend.name === 'webgpu') report('product on ONNX Runtime, against native', await onnxDifference('webgpu'));
  console.log(formatTable({ header: [`${backend.name} against wasm`, 'Difference', `Below ${TOLERANCE}`], rows }));
}
