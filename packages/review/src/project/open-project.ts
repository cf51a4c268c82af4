import type { Example, Model } from '@ood/classifier';
import { chooseSheet } from './choose-sheet.ts';
import { findFiles } from './find-files.ts';
import { type FitOptions, fitProject } from './fit-project.ts';
import { readIntents } from './intents.ts';
import { readProject } from './read-project.ts';

export interface OpenProject {
  /** Its ood.yaml, where its model is written, and the sheet for new answers. */
  file: string;
  out: string;
  sheet: string;
  /** The label that an answer has today. */
  rename(label: string): string;
  /** The model that its files give now, whatever was last built. Nothing is written. */
  fit(options: FitOptions): Promise<{ model: Model; tests: Example[] }>;
}

/** A project, for whoever adds answers to it. `sheet` is one that the user has chosen. */
export async function openProject(path: string, sheet?: string): Promise<OpenProject> {
  const project = await readProject(path);
  const files = await findFiles(project);
  return {
    file: project.file,
    out: files.out,
    sheet: chooseSheet(project, files, sheet),
    rename: readIntents(project).rename,
    fit: (options) => fitProject(project, files, options),
  };
}
