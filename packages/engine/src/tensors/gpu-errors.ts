import { OodError } from '@ood/core/errors';

const ADVICE = 'Try a smaller batchSize. What was finished is in the cache, so a grid resumes where it stopped.';

const firstLine = (detail: string): string => detail.trim().split('\n')[0].replace(/\.$/, '');

export function outOfGpuMemory(detail: string, cause?: unknown): OodError {
  return new OodError(`The GPU's memory is full (${firstLine(detail)}). ${ADVICE}`, { cause });
}

/** A driver restarts a GPU whose work takes too long. */
export function lostGpu(detail: string): OodError {
  return new OodError(`The GPU was lost (${firstLine(detail)}). ${ADVICE}`);
}
