// "@ood/runtime/checks": the one way in which every package checks a function's options.
export { checkOptions, LISTENERS, type Listeners } from './check-options.ts';
export { bareName, nearestName } from './nearest-name.ts';
export { anything, between, boolean, callback, oneOf, type Rule, type Rules, string, strings, whole } from './rules.ts';
