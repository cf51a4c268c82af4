export { makeFolder } from './make-folder.ts';
export { checkWritable, type WriteOptions, writeWhole } from './write-whole.ts';
