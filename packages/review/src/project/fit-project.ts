import { existsSync } from 'node:fs';
import { type Model, type TrainOptions, train } from '@ood/classifier';
import { InputError } from '@ood/core/errors';
import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import { parseAim } from '@ood/runtime/model';
import { readTestRows } from '@ood/runtime/steps';
import { describeSources, type ProjectFiles, pathIn } from './find-files.ts';
import { readIntents } from './intents.ts';
import { inProjectTerms, rethrowInProjectTerms } from './project-terms.ts';
import { type KeyPath, listOf, type Project } from './read-project.ts';
import { type ProjectRows, readRows } from './read-rows.ts';
import { checkMeasurable, parseRequirement, type Requirement } from './requirements.ts';
import { readSlots } from './slots.ts';

export interface FitOptions
  extends Pick<TrainOptions, 'backend' | 'threads' | 'cachePredictions' | 'onProgress' | 'onWarning' | 'signal'> {
  /** False keeps the card numbers, emails and phone numbers of answers, which are otherwise masked. */
  redact?: boolean;
}

export interface Fit extends Omit<ProjectRows, 'training'> {
  model: Model;
  requirements: Requirement[];
}

/** One fit on all of a project's files. Whatever is wrong with them is found before it starts. */
export async function fitProject(project: Project, files: ProjectFiles, options: FitOptions = {}): Promise<Fit> {
  const { settings, file } = project;
  const { redact, onWarning: warn = console.warn, ...running } = options;
  const onWarning = (message: string): void => warn(inProjectTerms(message, file));
  const at = <Value>(path: KeyPath, read: () => Value): Value => {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError ? project.problem(path, error.message) : error;
    }
  };

  const aim = at(['aim'], () => parseAim(settings.aim ?? 'accuracy'));
  const requirements = listOf(settings.require).map((text, place) =>
    at(['require', place], () => parseRequirement(text)),
  );
  if (requirements.length > 0 && files.tests.length === 0)
    throw project.problem(['require'], '"require" needs "tests", a file of labelled texts to measure on.');
  const intents = readIntents(project);
  const slots = await readSlots(project);
  try {
    const builtFrom = await describeSources(project, files);
    const { training, ...rows } = await readRows(project, files, intents, { redact, onWarning });
    if (training.length === 0) throw project.problem([], 'there is nothing to train on. Name files under "examples".');
    const labels = [...new Set(training.map(({ label }) => label))];
    const unknownLabels = listOf(settings.unknownLabels);
    const newIntents = labels.filter((label) => label !== OUT_OF_SCOPE);
    const truths = rows.tests.length === 0 ? [] : readTestRows({ labels: newIntents, unknownLabels }, rows.tests, {});
    const inScope = truths.some(({ truth }) => truth !== null);
    const outOfScope = truths.some(({ truth }) => truth === null);
    at(['require'], () => checkMeasurable(requirements, { intents: true, inScope, outOfScope }));

    const { encoder, seed } = settings;
    const trained = await train(training, {
      ...{ ...running, onWarning, aim, seed, slots, newIntents, strict: intents.strict },
      encoder: encoder !== undefined && existsSync(pathIn(project, encoder)) ? pathIn(project, encoder) : encoder,
    });
    const descriptions = intents.descriptions.map(({ label, text }): [string, string] => [label, text]);
    const renamed = intents.names
      .map((name): [string, string] => [name, intents.rename(name)])
      .filter(([was, now]) => was !== now);
    const model = trained.with({ ...trained.data, unknownLabels, descriptions, renamed, builtFrom });
    await trained.dispose();
    return {
      ...rows,
      model,
      requirements,
      onlyInAnswers: rows.onlyInAnswers.filter((own) => newIntents.includes(own)),
    };
  } catch (error) {
    rethrowInProjectTerms(error, file);
  }
}
