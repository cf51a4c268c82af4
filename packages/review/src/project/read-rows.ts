import type { ReadOptions } from '@ood/data';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { type Example, type PlacedExample, readLabels, textKey } from '@ood/runtime/examples';
import { mergeAnswers, readAnswers } from '@ood/runtime/steps';
import { readSheet } from '../sheet/sheet.ts';
import type { ProjectFiles } from './find-files.ts';
import { checkIntents, type Intents } from './intents.ts';
import { listOf, type Project } from './read-project.ts';

export interface Counts {
  examples: number;
  descriptions: number;
  /** Distinct texts, and how many of them change an example's label. */
  answers: number;
  relabelled: number;
}

export interface ProjectRows {
  /** The examples, descriptions and answers, under today's names. */
  training: Example[];
  tests: PlacedExample[];
  counts: Counts;
  /** The labels that answers have, and neither the examples nor the project's file. */
  onlyInAnswers: string[];
}

const labelsOf = (rows: readonly Example[]): string[] => [...new Set(rows.map(({ label }) => label))];

/** Labels are read while the earlier names still count as known, so that a slip in one of those is queried too. */
export async function readRows(
  project: Project,
  files: ProjectFiles,
  intents: Intents,
  { redact, onWarning }: { redact?: boolean; onWarning: (message: string) => void },
): Promise<ProjectRows> {
  const { read = {} } = project.settings;
  const unknownLabels = listOf(project.settings.unknownLabels);
  const columns = { textColumn: read.textColumn?.toString(), labelColumn: read.labelColumn?.toString() };
  const readFiles = async (paths: string[], purpose: ReadOptions['purpose']): Promise<PlacedExample[]> =>
    paths.length === 0 ? [] : readPlacedExamples(paths, { ...read, ...columns, unknownLabels, purpose, onWarning });
  const renamed = <Row extends Example>(rows: readonly Row[]): Row[] => {
    const today = new Map(labelsOf(rows).map((label) => [label, intents.rename(label)]));
    return rows.map((row) => ({ ...row, label: today.get(row.label) as string }));
  };

  const given = await readFiles(files.examples, 'train');
  const sheets = await readSheet(files.answers, { purpose: 'train', redact, onWarning });
  checkIntents(project, labelsOf([...given, ...sheets]).filter(Boolean), onWarning);
  const reading = { newIntents: intents.names, unknownLabels, onWarning };
  const examples = readLabels(given, { ...reading, among: 'examples' });
  const answers = readAnswers(sheets, { ...reading, intents: labelsOf(examples) });

  const written = new Set(examples.map(({ text }) => textKey(text)));
  const descriptions = intents.descriptions.filter(({ text }) => !written.has(textKey(text)));
  const merged = mergeAnswers([...renamed(examples), ...descriptions], renamed(answers), onWarning);
  const { added, relabelled, known } = merged;
  const declared = new Set([...labelsOf(examples), ...intents.names]);
  return {
    training: merged.examples,
    tests: renamed(await readFiles(files.tests, 'test')),
    counts: {
      examples: examples.length,
      descriptions: descriptions.length,
      answers: added.length + relabelled.length + known.length,
      relabelled: relabelled.length,
    },
    onlyInAnswers: labelsOf(answers).filter((label) => !declared.has(label)),
  };
}
