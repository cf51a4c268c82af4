// What the workbench and the commands share with the library. Nothing here is promised to stay: programs use "@ood/review".
export { examplesOf, meansOutOfScope, OUT_OF_SCOPE } from './model-parts.ts';
export { lookalike } from './sheet/lookalike.ts';
export type { Picked } from './sheet/sheet.ts';
export { textKey } from './text-key.ts';
