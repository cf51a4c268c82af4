import type { Evaluation, Model } from '@ood/classifier';
import { anything, boolean, checkOptions, LISTENERS, type Rules, string } from '@ood/runtime/checks';
import { claimOutput } from '../outputs/claim-output.ts';
import { withFileLock } from '../sheet/file-lock.ts';
import { findFiles } from './find-files.ts';
import { type Fit, type FitOptions, fitProject } from './fit-project.ts';
import { readProject } from './read-project.ts';
import { judge, type Verdict } from './requirements.ts';

export interface BuildOptions extends FitOptions {
  /** Where the model is written, in place of the project's `out`. */
  out?: string;
  /** Replaces what is there, even where something would be lost. */
  force?: boolean;
}

export interface Build extends Pick<Fit, 'counts' | 'onlyInAnswers'> {
  model: Model;
  out: string;
  /** False where a requirement failed. The file is then as it was. */
  isWritten: boolean;
  /** On the project's tests. Null where it has none. */
  evaluation: Evaluation | null;
  verdicts: Verdict[];
}

const RULES: Rules<BuildOptions> = {
  ...{ out: string, force: boolean, redact: boolean },
  ...{ backend: anything, threads: anything, cachePredictions: boolean },
  ...LISTENERS,
};

/**
 * Makes a project's model from its files, and writes it if it meets the project's requirements. The same files give the
 * same bytes. No copy of the earlier model is kept, since it may hold a row that was erased.
 *
 * @example
 * const { model, isWritten } = await build('ood.yaml');
 */
export async function build(file?: string, options: BuildOptions = {}): Promise<Build> {
  checkOptions(options, RULES);
  // The count of threads changes the last digits of a product, and so must not follow the machine's cores.
  const { out: given, force, threads = 1, ...fitting } = options;
  const out = given ?? (await findFiles(await readProject(file))).out;
  await claimOutput(out, 'model', { inputs: [file], force });
  // The files are read under the lock, so that of two builds the later has the later files.
  return withFileLock(out, async () => {
    const project = await readProject(file);
    const files = await findFiles(project);
    const inputs = [project.file, ...files.examples, ...files.answers];
    await claimOutput(out, 'model', { inputs: files.tests, force });
    const output = await claimOutput(out, 'model', { inputs, force });
    const { model, tests, requirements, ...fit } = await fitProject(project, files, { ...fitting, threads });
    try {
      const evaluation = tests.length > 0 ? await model.evaluate(tests) : null;
      const verdicts = evaluation ? requirements.map((requirement) => judge(requirement, evaluation.metrics)) : [];
      const isWritten = verdicts.every(({ met }) => met);
      if (isWritten) await output.write(await model.toBytes());
      return { ...fit, model, out, isWritten, evaluation, verdicts };
    } catch (error) {
      await model.dispose();
      throw error;
    }
  });
}
