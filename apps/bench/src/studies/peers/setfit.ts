import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { OodError } from '@ood/core/errors';
import type { Contender } from './contenders.ts';

const SCRIPT = fileURLToPath(new URL('../../../peer/fit-setfit.py', import.meta.url));
const ENCODER = 'sentence-transformers/all-MiniLM-L6-v2';

/** A step takes up to a second of one core. By default SetFit goes through every pair of examples, in 560 to 35,000 steps. */
export const SETFIT_STEPS = 200;

export const setfit: Contender = async ({ examples, texts, seed }) => {
  const running = promisify(execFile)('python3', [SCRIPT], { maxBuffer: 1 << 28 });
  const rows = examples.map(({ text, label }) => ({ text, label }));
  // A Python that stops before it reads breaks the pipe. Its own message says why.
  running.child.stdin
    ?.on('error', () => {})
    .end(JSON.stringify({ examples: rows, texts, seed, encoder: ENCODER, steps: SETFIT_STEPS }));
  const { stdout } = await running.catch((error) => {
    const reason = lastLine(error.stderr || error.message);
    throw new OodError(`SetFit failed (${reason}). It needs a python3 on the PATH after "pip install setfit".`);
  });
  return JSON.parse(lastLine(stdout));
};

const lastLine = (text: string): string => text.trimEnd().split('\n').at(-1) as string;
