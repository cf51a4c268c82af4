import { InputError, type LoadOptions, load, type Model, OodError, readExamples } from '@ood/classifier';
import { checkWritable } from '@ood/core/files';
import { type LogOptions, readLog } from '@ood/review';
import { examplesOf, textKey } from '@ood/review/internal';
import { refuseStrayOptions } from '@ood/runtime/internal';
import { addPage } from '../http/add-page.ts';
import { createApp } from '../http/create-app.ts';
import { addActions } from './add-actions.ts';
import { AnswerSheet } from './answer-sheet.ts';
import { Learner } from './learner.ts';
import { keepLocal } from './local-only.ts';
import { Session } from './session.ts';

export interface WorkbenchOptions
  extends Pick<LoadOptions, 'backend' | 'encoder' | 'threads' | 'onProgress' | 'onWarning'>,
    Pick<LogOptions, 'textColumn' | 'header' | 'format' | 'redact'> {
  /** The CSV sheet that each answer is written to. One that exists is carried on. */
  answers: string;
  /** Where the better model is saved. By default over the model. */
  out?: string;
  /** A file of labelled texts on which to compare the two models. Nothing is learnt from it. */
  test?: string;
  /** By default 3001. 0 takes a free one. */
  port?: number;
  /** A request failed through no fault of the user. By default `console.error`. */
  onError?: (error: Error) => void;
}

export interface Workbench {
  /** Such as `http://127.0.0.1:3001`. */
  address: string;
  /** Stops any learning, and lets a write that is under way end. */
  close(): Promise<void>;
}

/** Where the build bundles it to, whether this file runs from src/ or dist/. */
const PAGE = new URL('../../dist/workbench/page/', import.meta.url);

const OPTIONS: (keyof WorkbenchOptions)[] = [
  'answers',
  'out',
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
 *
 * @example
 * const workbench = await openWorkbench('intents.ood', 'traffic.jsonl', { answers: 'answers.csv' });
 * console.log(workbench.address);
 */
export async function openWorkbench(modelFile: string, logFile: string, options: WorkbenchOptions): Promise<Workbench> {
  refuseStrayOptions(options, OPTIONS);
  const {
    answers,
    out = modelFile,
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
  if (!/\.csv$/i.test(answers))
    throw new InputError('The answers are kept as CSV. Give a file whose name ends in .csv.');
  for (const file of [answers, out]) checkWritable(file);
  const log = await readLog(logFile, { textColumn, header, format, redact, onWarning });
  const test = testFile === undefined ? undefined : await readExamples(testFile, { purpose: 'test', onWarning });
  const sheet = new AnswerSheet(answers, onWarning);
  await sheet.refresh();

  const model = await load(modelFile, { ...loading, cachePredictions: true });
  const stop = new AbortController();
  const learner = new Learner({ model, log, test, out, signal: stop.signal });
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
    refuseExampleFile(sheet, model, answers);
    const parts = {
      model,
      sheet,
      learner,
      files: { model: modelFile, log: logFile, answers, out },
      logged: log.length,
    };
    keepLocal(app);
    addActions(app, new Session(parts), parts);
    await addPage(app, PAGE);
    const address = await app.listen({ host: '127.0.0.1', port }).catch(({ message }) => {
      throw new OodError(`Cannot listen on port ${port}: ${message}. Choose another --port.`);
    });
    return { address, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A sheet is written anew with each answer, which must not happen to a file that the model was trained from. */
function refuseExampleFile({ rows }: AnswerSheet, model: Model, file: string): void {
  const trainedOn = new Set(examplesOf(model, 'learn').map(({ text }) => textKey(text)));
  const isSheet = rows.some(({ suggested, picked }) => suggested ?? picked);
  if (isSheet || rows.filter(({ text }) => trainedOn.has(textKey(text))).length <= rows.length / 2) return;
  throw new InputError("this holds the model's own examples, which are never rewritten. Give --answers a new file.", {
    file,
  });
}
