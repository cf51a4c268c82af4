// "@ood/review/project": an ood.yaml, and the model that its files make.
export { type Build, type BuildOptions, build } from './build.ts';
export { type InitOptions, init } from './init.ts';
export { formatJsonSchema } from './schema.ts';
