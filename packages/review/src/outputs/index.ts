export { claimOutput, type Output, type OutputKind, type OutputOptions } from './claim-output.ts';
