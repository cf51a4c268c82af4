// "@ood/runtime/fallback": handing doubtful texts over to something slower and wiser, such as a language model.
export {
  FALLBACK_FAILURES,
  type Fallback,
  FallbackError,
  type FallbackFailure,
  type FallbackQuestion,
  type HandedOver,
  type ShortlistedIntent,
} from './fallback.ts';
export { clearancesOf, type Doubt, findDoubts } from './find-doubts.ts';
export { HandOff, type HandOffOptions } from './hand-off.ts';
export { judgeTeacher, type TeacherReport, TRUSTS, type Trust } from './judge-teacher.ts';
export { questionFor, shelve } from './question.ts';
export { readReply } from './read-reply.ts';
