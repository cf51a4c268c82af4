// "@ood/review/teacher": a language model in a person's place. It is known here only as callbacks.
export { type Teaching, type TeachOptions, teach } from './teach.ts';
export type { Teacher } from './teacher.ts';
export { type Writer, type WritingOptions, type WrittenExample, writeExamples } from './write-examples.ts';
