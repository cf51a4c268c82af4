import { plainText } from './plain-text.ts';

export interface ProgressLog {
  /** Shows how far a step has come. */
  update(progress: { step: string; done: number; total?: number }): void;
  /** Writes a line that stays. */
  say(message: string): void;
  /** Takes the progress line away, before results are printed. */
  clear(): void;
}

interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

const TERMINAL_PAUSE_MS = 100;
const FILE_PAUSE_MS = 15_000;

/**
 * A rough span of time.
 *
 * @example
 * formatDuration(754); // '13 min'
 */
export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/**
 * Progress with the time left: one line that is redrawn on a terminal, and an occasional line in a file.
 *
 * @example
 * createProgressLog(process.stderr).update({ step: 'Embedding', done: 10, total: 40 });
 */
export function createProgressLog(output: Output, now: () => number = () => performance.now()): ProgressLog {
  let current = { step: '', startedAt: 0, startedFrom: 0, done: 0, shownAt: 0 };
  let drawn = false;

  function clear(): void {
    if (drawn) output.write('\r\x1b[K');
    drawn = false;
  }

  return {
    clear,
    say(message) {
      clear();
      output.write(`${plainText(message)}\n`);
    },
    update({ step, done, total }) {
      const time = now();
      const isNew = step !== current.step || done < current.done;
      if (isNew) current = { step, startedAt: time, startedFrom: done, done, shownAt: time };
      current.done = done;
      if (!isNew && time - current.shownAt < (output.isTTY ? TERMINAL_PAUSE_MS : FILE_PAUSE_MS)) return;
      current.shownAt = time;

      let line = `${plainText(step)}…`;
      if (total && done > current.startedFrom) {
        const left = (((time - current.startedAt) / 1000) * (total - done)) / (done - current.startedFrom);
        line += ` ${Math.floor((100 * done) / total)}%, ${formatDuration(left)} left`;
      }
      clear();
      drawn = output.isTTY === true;
      output.write(drawn ? line.slice(0, (output.columns || 80) - 1) : `${line}\n`);
    },
  };
}
