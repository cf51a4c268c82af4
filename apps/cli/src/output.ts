import { once } from 'node:events';
import { createProgressLog } from '@ood/report';

/** Standard error. */
export const log = createProgressLog(process.stderr);

export const listeners = {
  onProgress: log.update,
  onWarning: (message: string): void => log.say(`warning: ${message}`),
};

/** Writes a result to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  log.clear();
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** A difference of shares, with its sign. */
export const points = (share: number): string => `${share < 0 ? '' : '+'}${(100 * share).toFixed(1)}`;

/** Says where the model that was written over is kept, if one was. */
export function sayKept(earlier: string | undefined): void {
  if (earlier !== undefined) log.say(`The earlier model is kept as ${earlier}.`);
}
