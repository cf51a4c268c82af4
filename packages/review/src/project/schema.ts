// The keys of ood.yaml. Their descriptions are what an editor shows.
import { DATE_LANGUAGES, SLOT_TYPES } from '@ood/runtime/steps';
import { z } from 'zod';

const name = z.string().trim().min(1);
const names = z.union([name, z.array(name)], { error: 'expected a name or a list of names; put a number in quotes' });

const intent = z.strictObject({
  description: name.optional().describe('What the intent is for. It counts as an example.'),
  was: names.optional().describe('Its earlier names, and those of intents that were merged into it'),
  strict: z.number().min(0).lt(1).optional().describe('A false-reject rate of its own'),
  removed: z.boolean().optional().describe('Its examples, answers and tests become out of scope'),
});

/** YAML takes 42 for a number. */
const phrase = z.union([name, z.number()]);

const slot = z.strictObject({
  values: z
    .union([z.record(name, z.union([phrase, z.array(phrase)]).nullable()), z.array(phrase)], {
      error: 'expected a list of values, or each value with a list of its synonyms',
    })
    .optional()
    .describe('Its values, each with its synonyms'),
  pattern: name.optional().describe('A regular expression that its words match, in single quotes'),
  type: z.enum(SLOT_TYPES).optional().describe('What its words are'),
  language: z.enum(DATE_LANGUAGES).optional().describe("A date's language, by default that of the examples"),
  prefer: z.enum(['future', 'past']).optional().describe('Which Friday "Friday" is, by default the future one'),
});

const column = z.union([name, z.int().min(1)], { error: "expected a column's name, or its number" });

const read = z.strictObject({
  textColumn: column.optional().describe('The column that holds the text'),
  labelColumn: column.optional().describe('The column that holds the intent'),
  blankLabel: name.optional().describe('The label of rows that have none'),
  format: name.optional().describe('The format of the files, where their content suggests another'),
  header: z.boolean().optional().describe('False if the tables have no header row'),
  language: name.optional().describe('Which language to take from an export that has several'),
});

export const projectSchema = z.strictObject({
  examples: names.optional().describe('The files of examples: paths and globs, relative to this file'),
  answers: names.optional().describe('The sheets of answers. Of two answers for one text, the later holds.'),
  intents: z.record(name, intent.nullable()).optional().describe('The intents that need a word'),
  slots: z.record(name, slot).optional().describe('The slots that are not just learnt from marks'),
  aim: name.optional().describe('What the threshold is for: accuracy (the default), precision=P or falseReject=R'),
  tests: names.optional().describe('Labelled texts that each build is measured on'),
  require: names.optional().describe("What must hold on the tests for a model to be written, such as 'accuracy>=0.8'"),
  out: name.optional().describe('Where the model is written, by default intents.ood'),
  encoder: name.optional().describe("A sentence encoder's id or folder, or static"),
  seed: z.uint32().optional().describe('The seed of all that is random, by default 0'),
  unknownLabels: names.optional().describe('More labels that mean out of scope'),
  read: read.optional().describe('How the files of examples and tests are read'),
});

export type Settings = z.infer<typeof projectSchema>;

/** The JSON Schema of ood.yaml, as the text of a file. */
export const formatJsonSchema = (): string =>
  `${JSON.stringify({ title: 'ood.yaml', ...z.toJSONSchema(projectSchema, { target: 'draft-7' }) }, null, 2)}\n`;
