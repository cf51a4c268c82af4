export { makeFolder } from './make-folder.ts';
export { checkWritable, writeWhole } from './write-whole.ts';
