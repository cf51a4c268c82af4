export { openReader, type Reader, type ReaderData } from './reader.ts';
