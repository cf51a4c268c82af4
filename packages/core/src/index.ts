export { Cache, type CacheOptions, type CacheSection, type Step } from './cache.ts';
export { type DownloadOptions, download } from './download.ts';
export { hashFile, hashOf } from './hash.ts';
export type { Progress } from './progress.ts';
export { Random } from './random.ts';
export { type StepEach, stepEach } from './step-each.ts';
