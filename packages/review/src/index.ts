import type { Model } from '@ood/classifier';
import type { Lesson as LessonOf } from '@ood/runtime/train';

export { type LearnOptions, learn } from '@ood/runtime/train';
export { type AskOptions, ask, type Question } from './ask/ask.ts';
export { type CheckOptions, check } from './check/check.ts';
export type { Check, Suspect } from './check/findings.ts';
export { type Change, type Comparison, compare } from './compare/compare.ts';
export { type DiscoverOptions, type Discovery, discover, type Group } from './discover/discover.ts';
export { type ChangedGroup, type DiscoverySince, discoverSince } from './discover/since.ts';
export { type LogOptions, readLog } from './log/read-log.ts';
export { readSheet, type SheetRow, writeSheet } from './sheet/sheet.ts';

export type Lesson = LessonOf<Model>;
