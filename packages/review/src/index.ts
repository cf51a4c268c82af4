export { type AskOptions, ask, type Question } from './ask/ask.ts';
export { type CheckOptions, check } from './check/check.ts';
export type { Check, Suspect } from './check/findings.ts';
export { type Change, type Comparison, compare } from './compare/compare.ts';
export { type DiscoverOptions, type Discovery, discover, type Group } from './discover/discover.ts';
export { type LearnOptions, type Lesson, learn } from './learn/learn.ts';
export { type LogOptions, readLog } from './log/read-log.ts';
export { readSheet, type SheetRow, writeSheet } from './sheet/sheet.ts';
