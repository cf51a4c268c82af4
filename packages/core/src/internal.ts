export { makeFolder } from './make-folder.ts';
export { request, withRetries } from './request.ts';
export { cacheLimit } from './trim-cache.ts';
export { checkWritable, writeWhole } from './write-whole.ts';
