export { Cache, type CacheOptions, type CacheSection, type Step } from './cache.ts';
export { type DownloadOptions, download, type Progress } from './download.ts';
export { BackendError, DownloadError, InputError, OodError } from './errors.ts';
export { hashFile, hashOf } from './hash.ts';
export { Random } from './random.ts';
export { type StepEach, stepEach } from './step-each.ts';
