export { addAnswers, changedMeanwhile, type SheetAnswer } from './add-answers.ts';
export { type LockOptions, withFileLock } from './file-lock.ts';
export type { Picked } from './sheet.ts';
