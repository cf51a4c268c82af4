import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const LIMIT_SECONDS = 120;
const OPS = ['Mul', 'MatMul', 'Sum'];
/** The binding cannot ask where an op ran, but with these TensorFlow logs it. */
const LOG_DEVICES = { TF_CPP_MIN_LOG_LEVEL: '0', TF_CPP_VMODULE: 'execute=1' };

/** One op of each kind: a kernel that MLIR generated, one of cuBLAS's, and one that CUDA's compiler built. */
const PROGRAM = `
try {
  const binding = require(process.argv[1]);
  const run = (op, ...inputs) => binding.executeOp(op, [], inputs, 1)[0].id;
  const x = binding.createTensor([2, 2], binding.TF_FLOAT, Float32Array.of(1, 2, 3, 4));
  const axes = binding.createTensor([2], binding.TF_INT32, Int32Array.of(0, 1));
  const [sum] = binding.tensorDataSync(run('Sum', run('MatMul', run('Mul', x, x), x), axes));
  if (sum !== 170) throw new Error('a sum that is 170 came out as ' + sum);
} catch (error) {
  console.log(error.message);
  process.exitCode = 1;
}`;

/**
 * Why TensorFlow cannot compute on the GPU, if it cannot. It lists a card that it has no kernels for, and fails only at the
 * first op. By then a process is bound to that card, so the ops are tried in another.
 */
export async function probeCuda(bindingPath: string): Promise<string | undefined> {
  const args = ['--input-type=commonjs', '--eval', PROGRAM, bindingPath];
  try {
    const { stderr } = await promisify(execFile)(process.execPath, args, {
      timeout: 1000 * LIMIT_SECONDS,
      killSignal: 'SIGKILL',
      env: { ...process.env, ...LOG_DEVICES },
    });
    // A TensorFlow that misses a library or a kernel takes the CPU in silence.
    for (const op of OPS) {
      const device = new RegExp(`Executing op ${op} in device \\S*device:(\\w+)`).exec(stderr)?.[1];
      if (device !== 'GPU') return `it computed ${op} on ${device ? `the ${device}` : 'a device that it did not name'}`;
    }
    return undefined;
  } catch (error) {
    const { stdout = '', killed, signal, code } = error as Record<string, string | undefined>;
    if (killed) return `it gave no answer in ${LIMIT_SECONDS} s`;
    return stdout.trim().split('\n').at(-1) || `its process ended with ${signal ?? code}`;
  }
}
