import { statSync } from 'node:fs';
import { type Example, InputError } from '@ood/classifier';
import { readLessons } from '@ood/classifier/lessons';
import { claimOutput } from '@ood/review/outputs';
import { type BuildOptions, build, type OpenProject } from '@ood/review/project';
import { describeVerdict } from '@ood/review/requirements';
import { textKey } from '@ood/runtime/examples';
import type { Destination } from './model-file.ts';
import { labelsOf } from './model-labels.ts';
import type { Opened } from './open-model.ts';

export const isProject = (path: string): boolean =>
  /\.ya?ml$/i.test(path) || (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);

/** The model that a project's files give. To save is to build, so the saved model is the one that CI makes of the same files. */
export async function openProjectModel(
  project: OpenProject,
  options: BuildOptions & { out: string; encoder?: string },
): Promise<Opened & { tests: Example[] }> {
  const { out, force, encoder, ...fitting } = options;
  if (encoder !== undefined)
    throw new InputError('a project names its encoder here, and not with --encoder.', { file: project.file });
  await claimOutput(out, 'model', { inputs: [project.file], force });
  const { model, tests } = await project.fit({ ...fitting, cachePredictions: true });
  const saved = await readLessons(out).catch(() => undefined);
  const destination: Destination = {
    labels: new Map(saved?.examples.map(({ text, label }) => [textKey(text), label])),
    async save() {
      const built = await build(project.file, { ...fitting, out, force });
      const labels = labelsOf(built.model);
      await built.model.dispose();
      if (!built.isWritten) {
        const failed = built.verdicts.filter(({ met }) => !met).map(describeVerdict);
        throw new InputError(`The model was not saved, and your answers are safe. ${failed.join(' ')}`);
      }
      destination.labels = labels;
      return {};
    },
  };
  return { model, tests, file: project.file, out: destination };
}
