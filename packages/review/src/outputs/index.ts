export { claimOutput, type Output, type OutputKind, type OutputOptions } from './claim-output.ts';
export { formatTypes } from './format-types.ts';
