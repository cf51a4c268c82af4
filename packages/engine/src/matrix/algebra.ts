import { loadOnce } from '@ood/runtime/encoder';
import { type Matrix, zeros } from '@ood/runtime/math';
import type { BackendOptions } from '../choice.ts';
import { type OnnxRuntime, type OnnxSession, startOnnx } from '../onnx/runtime.ts';

export interface Algebra {
  backend: OnnxRuntime['name'];
  multiply(a: Matrix, b: Matrix, options?: { transposeA?: boolean; transposeB?: boolean }): Promise<Matrix>;
}

const sessions = new Map<string, Promise<OnnxSession>>();

/**
 * Fast matrix products that need no compiler.
 *
 * @example
 * const algebra = await startAlgebra();
 * await algebra.multiply(fromRows([[1, 2]]), fromRows([[3, 4]]), { transposeB: true }); // [[11]]
 */
export async function startAlgebra(options: BackendOptions = {}): Promise<Algebra> {
  const runtime = await startOnnx(options);
  return {
    backend: runtime.name,
    async multiply(a, b, { transposeA = false, transposeB = false } = {}) {
      options.signal?.throwIfAborted();
      const [rows, columns] = [transposeA ? a.columns : a.rows, transposeB ? b.rows : b.columns];
      if (a.data.length === 0 || b.data.length === 0) return zeros(rows, columns);
      const key = `${runtime.name} ${runtime.threads} ${transposeA} ${transposeB}`;
      const session = loadOnce(sessions, key, async () =>
        runtime.open((await import('../onnx/gemm-model.ts')).gemmModel(transposeA, transposeB)),
      );
      const inputs = { a: { data: a.data, dims: [a.rows, a.columns] }, b: { data: b.data, dims: [b.rows, b.columns] } };
      return { rows, columns, data: (await (await session).run(inputs, 'y')).data };
    },
  };
}
