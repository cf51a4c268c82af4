import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BackendError } from '@ood/core/errors';

export interface Tool {
  command: () => string[];
  remedy: string;
  /** The backend that cannot be had without it. */
  backend: string;
}

/** Runs a program of the user's machine. A failure names it, and says how to get it. */
export async function runTool({ command, remedy, backend }: Tool, args: string[], signal?: AbortSignal): Promise<void> {
  const [program, ...leading] = command();
  try {
    await promisify(execFile)(program, [...leading, ...args], { signal, maxBuffer: 1 << 26 });
  } catch (cause) {
    signal?.throwIfAborted();
    const { code, stderr = '' } = cause as { code?: string; stderr?: string };
    // npm ends with the path of its log, and has the cause in its first lines.
    const said = /^npm (?:error|ERR!) code .*/m.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1);
    const detail = code === 'ENOENT' ? 'was not found' : `failed (${said})`;
    throw new BackendError({ backend, reason: `"${command().join(' ')}" ${detail}.`, remedy, cause });
  }
}
