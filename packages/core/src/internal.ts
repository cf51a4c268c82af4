export { makeFolder } from './make-folder.ts';
export { request, withRetries } from './request.ts';
export { cacheLimit } from './trim-cache.ts';
export { usableCores } from './usable-cores.ts';
export { checkWritable, writeWhole } from './write-whole.ts';
