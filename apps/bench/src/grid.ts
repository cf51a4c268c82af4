import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@ood/core/errors';
import { parse, YAMLParseError } from 'yaml';
import { z } from 'zod';
import { CHANGES } from './changes.ts';
import { addMethod, type OwnMethods } from './own-methods.ts';
import { FIGURES } from './result.ts';

const BUILT_IN = fileURLToPath(new URL('../grids', import.meta.url));

/** An object whose unknown keys are refused with a list of the valid ones. */
function only<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `Unknown key "${issue.keys[0]}". Valid: ${Object.keys(shape).join(', ')}`
        : undefined,
  });
}

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(item).min(1));
const named = <Entry extends z.ZodType>(entry: Entry) =>
  z.preprocess((value) => (typeof value === 'string' ? { name: value } : value), entry);

/** Each option has one value, or a list to sweep. */
const options = z.record(z.string(), listOf(z.union([z.number(), z.string(), z.boolean()]))).default({});
export const knownSchema = z.number().positive().max(100);
export const seedSchema = z
  .number()
  .int()
  .min(0)
  .max(2 ** 32 - 1);

const datasetSchema = only({
  // The name goes into a spreadsheet, where a leading sign would start a formula.
  name: z.string().regex(/^[\p{L}\p{N}]/u, 'A name starts with a letter or a digit'),
  known: listOf(knownSchema).default([100]),
  rows: z.number().int().min(1).optional(),
  options,
  train: listOf(z.string()).optional(),
  validation: listOf(z.string()).optional(),
  test: listOf(z.string()).optional(),
}).refine(({ train, validation, test }) => (train && test) || !(train || validation || test), {
  error: 'A dataset of your own needs both "train" and "test"',
});

const methodSchema = only({
  name: z.string(),
  options,
  only: only({ dataset: z.string(), known: knownSchema }).optional(),
});

const gridSchema = only({
  title: z.string().optional(),
  datasets: listOf(named(datasetSchema)),
  methods: listOf(named(methodSchema)),
  seeds: listOf(seedSchema).default([0, 1, 2, 3, 4]),
  shots: listOf(z.union([z.number().int().min(1), z.literal('all').transform(() => undefined)])).optional(),
  changes: listOf(z.enum(CHANGES)).optional(),
  jobs: z.number().int().min(1).default(1),
  options,
  paper: options,
  figures: listOf(z.enum(FIGURES)).default(['accuracy', 'f1Known', 'f1Open', 'auroc', 'fpr95']),
  rankBy: z.enum(FIGURES).default('auroc'),
  beside: listOf(z.string()).optional(),
});

export type Grid = z.infer<typeof gridSchema> & { name: string; own: OwnMethods };
export type GridDataset = Grid['datasets'][number];
export type Sweep = Grid['options'];

/**
 * Reads a built-in grid by name, or a YAML or JSON file. The paths of datasets and methods are relative to that file.
 * `otherNames` are those that the caller takes too, for the message about a wrong one.
 */
export async function loadGrid(nameOrPath: string, otherNames: string[] = []): Promise<Grid> {
  const builtIn = (await readdir(BUILT_IN)).map((file) => basename(file, '.yaml'));
  const file = builtIn.includes(nameOrPath) ? join(BUILT_IN, `${nameOrPath}.yaml`) : nameOrPath;
  if (!existsSync(file))
    throw InputError.unknown('grid', nameOrPath, [...builtIn, ...otherNames, 'or the path of a grid file']);

  const parsed = gridSchema.safeParse(await readYaml(file));
  if (!parsed.success) {
    const { path, message } =
      parsed.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? parsed.error.issues[0];
    throw new InputError(`${path.length > 0 ? `${z.core.toDotPath(path)}: ` : ''}${message}.`, { file });
  }
  for (const dataset of parsed.data.datasets) {
    for (const split of ['train', 'validation', 'test'] as const) {
      dataset[split] &&= dataset[split].map((path) => resolve(dirname(file), path));
    }
  }
  const own: OwnMethods = new Map();
  for (const method of parsed.data.methods) method.name = await addMethod(own, method.name, dirname(file));
  return { ...parsed.data, own, name: basename(file, extname(file)) };
}

async function readYaml(file: string): Promise<unknown> {
  try {
    return parse(await readFile(file, 'utf8'));
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw InputError.fromFile(file, error);
    throw new InputError(`${error.message.split(' at line ')[0]}.`, { file, line: error.linePos?.[0].line });
  }
}
