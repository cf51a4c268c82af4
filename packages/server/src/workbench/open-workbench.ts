import { resolve } from 'node:path';
import { InputError, type LoadOptions, type Model, OodError, readExamples } from '@ood/classifier';
import { type LogOptions, readLog } from '@ood/review';
import { claimOutput } from '@ood/review/outputs';
import { openProject } from '@ood/review/project';
import { anything, checkOptions } from '@ood/runtime/checks';
import { textKey } from '@ood/runtime/examples';
import { requireExamples } from '@ood/runtime/model';
import type { FastifyInstance } from 'fastify';
import { addPage } from '../http/add-page.ts';
import { createApp } from '../http/create-app.ts';
import { addActions } from './add-actions.ts';
import { AnswerSheet } from './answer-sheet.ts';
import { Learner } from './learner.ts';
import { keepLocal } from './local-only.ts';
import { openModel } from './open-model.ts';
import { isProject, openProjectModel } from './project-model.ts';
import { requireToken, UNDER_TOKEN } from './require-token.ts';
import { Session } from './session.ts';

export interface WorkbenchOptions
  extends Pick<LoadOptions, 'backend' | 'encoder' | 'threads' | 'onProgress' | 'onWarning'>,
    Pick<LogOptions, 'textColumn' | 'header' | 'format' | 'redact'> {
  /** The CSV sheet that each answer is written to. One that exists is carried on. A project has one by default. */
  answers?: string;
  /** Where the better model is saved. By default over the model, or at the project's `out`. */
  out?: string;
  /** Lets Save replace what is at `out`, even where something would be lost. */
  force?: boolean;
  /** A file of labelled texts on which to compare the two models. Nothing is learnt from it. */
  test?: string;
  /** By default 3001. 0 takes a free one. */
  port?: number;
  /** A request failed through no fault of the user. By default `console.error`. */
  onError?: (error: Error) => void;
}

export interface Workbench {
  /** Such as `http://127.0.0.1:3001/TOKEN`. Whoever has it can use the workbench. */
  address: string;
  /** The sheet that each answer is written to. */
  answers: string;
  /** Stops any learning, and lets a write that is under way end. */
  close(): Promise<void>;
}

/** Where the build bundles it to, whether this file runs from src/ or dist/. */
const PAGE = new URL('../../dist/workbench/page/', import.meta.url);

const OPTIONS: (keyof WorkbenchOptions)[] = [
  'answers',
  'out',
  'force',
  'test',
  'port',
  'textColumn',
  'header',
  'format',
  'redact',
  'backend',
  'encoder',
  'threads',
  'onProgress',
  'onWarning',
  'onError',
];

/**
 * Serves a page, to this machine only, on which to answer questions about a log and save the model that learns from them.
 * In place of a model it takes a project's ood.yaml.
 *
 * @example
 * const workbench = await openWorkbench('intents.ood', 'traffic.jsonl', { answers: 'answers.csv' });
 * console.log(workbench.address);
 */
export async function openWorkbench(
  modelFile: string,
  logFile: string,
  options: WorkbenchOptions = {},
): Promise<Workbench> {
  checkOptions<object>(options, Object.fromEntries(OPTIONS.map((name) => [name, anything])));
  const project = isProject(modelFile) ? await openProject(modelFile, options.answers) : undefined;
  const {
    answers = project?.sheet,
    out = project?.out ?? modelFile,
    force,
    test: testFile,
    port = 3001,
    textColumn,
    header,
    format,
    redact,
    onError = console.error,
    ...loading
  } = options;
  const { onWarning } = loading;
  if (answers === undefined) throw new InputError('Give --answers, the sheet that each answer is written to.');
  if (resolve(out) === resolve(answers)) throw new InputError('--out and --answers are one file. Give each its own.');
  // The sheet is added to, so only its path can be at fault.
  await claimOutput(answers, 'sheet', { inputs: [modelFile, logFile, testFile], force: true });
  if (!/\.csv$/i.test(answers))
    throw new InputError('The answers are kept as CSV. Give a file whose name ends in .csv.');
  const log = await readLog(logFile, { textColumn, header, format, redact, onWarning });
  const given = testFile === undefined ? undefined : await readExamples(testFile, { purpose: 'test', onWarning });
  const sheet = new AnswerSheet(answers, {
    madeFrom: [logFile, modelFile],
    redact,
    onWarning,
    rename: project?.rename,
  });
  await sheet.refresh();

  const ofProject = project && (await openProjectModel(project, { ...loading, out, force, redact }));
  const opened =
    ofProject ??
    (await openModel(modelFile, {
      out,
      sheet,
      inputs: [logFile, answers, testFile],
      force,
      loading: { ...loading, cachePredictions: true },
    }));
  const { model } = opened;
  const renamed = given?.map((row) => ({ ...row, label: project?.rename(row.label) ?? row.label }));
  const test = renamed ?? (ofProject?.tests.length ? ofProject.tests : undefined);
  const stop = new AbortController();
  const learner = new Learner({ model, log, test, signal: stop.signal });
  const app = createApp({
    apology: 'The workbench failed. Its terminal has the cause, and your answers are safe.',
    onError: (error) => stop.signal.aborted || onError(error),
  });
  async function close(): Promise<void> {
    stop.abort();
    await learner.dispose();
    await app.close();
  }
  try {
    if (!project) refuseExampleFile(sheet, model, answers);
    const parts = {
      model,
      sheet,
      learner,
      out: opened.out,
      files: { model: opened.file, log: logFile, answers, out },
      logged: log.length,
    };
    keepLocal(app);
    const token = requireToken(app);
    const addRoutes = (routes: FastifyInstance): Promise<void> => {
      addActions(routes, new Session(parts), parts);
      return addPage(routes, PAGE);
    };
    await app.register(addRoutes, { prefix: UNDER_TOKEN });
    const origin = await app.listen({ host: '127.0.0.1', port }).catch(({ message }) => {
      throw new OodError(`Cannot listen on port ${port}: ${message}. Choose another --port.`);
    });
    return { address: `${origin}/${token}`, answers, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A sheet changes with each answer, which must not happen to a file that the model was trained from. */
function refuseExampleFile({ rows }: AnswerSheet, model: Model, file: string): void {
  const trainedOn = new Set(requireExamples(model.data, 'learn').map(({ text }) => textKey(text)));
  const isSheet = rows.some(({ suggested, picked }) => suggested ?? picked);
  if (isSheet || rows.filter(({ text }) => trainedOn.has(textKey(text))).length <= rows.length / 2) return;
  throw new InputError("this holds the model's own examples, which are never rewritten. Give --answers a new file.", {
    file,
  });
}
