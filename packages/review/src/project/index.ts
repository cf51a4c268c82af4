// "@ood/review/project": an ood.yaml, and the model that its files make.
export { type Build, type BuildOptions, build } from './build.ts';
export { type InitOptions, init } from './init.ts';
export { type OpenProject, openProject } from './open-project.ts';
export { readDescribed } from './read-described.ts';
export { formatJsonSchema } from './schema.ts';
