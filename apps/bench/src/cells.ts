import type { Method } from '@ood/classifier';
import { resolveOptions } from '@ood/classifier';
import { InputError } from '@ood/core/errors';
import { DATASET_NAMES } from '@ood/data';
import type { Change } from './changes.ts';
import type { Grid, GridDataset, Sweep } from './grid.ts';
import { methodNamed } from './own-methods.ts';

/** One method, trained once. */
export interface Cell {
  dataset: GridDataset;
  known: number;
  /** How many training rows each class keeps, if not all. */
  shots?: number;
  /** What is done to the validation and test texts. */
  change?: Change;
  method: string;
  seed: number;
  /** Those off the default, by name. */
  options: Record<string, unknown>;
}

export interface Filters {
  dataset?: string[];
  method?: string[];
  known?: number[];
  seeds?: number[];
  /** Takes the grid's `paper` options over its other shared ones. */
  paper?: boolean;
}

const MAX_CELLS = 100_000;

/**
 * A grid's cells, one seed after another, so that a run cut short still has whole tables. A filter that names what the
 * grid lacks adds it, with the grid's options.
 */
export function expandGrid(grid: Grid, filters: Filters = {}): Cell[] {
  const datasets = select(grid.datasets, filters.dataset, (name) => ({ name, known: [100], options: {} }));
  const methods = select<Grid['methods'][number]>(grid.methods, filters.method, (name) => ({ name, options: {} }));
  checkNames(grid, datasets, methods);
  if (filters.paper && Object.keys(grid.paper).length === 0) {
    throw new InputError(`The ${grid.name} grid has no "paper" options for --paper to select.`);
  }

  const tasks = datasets.flatMap((dataset) =>
    knownShares(dataset, datasets, filters).flatMap((known) =>
      (grid.shots ?? [undefined]).flatMap((shots) =>
        (grid.changes ?? [undefined]).map((change) => ({ dataset, known, shots, change })),
      ),
    ),
  );
  const cells = new Map<string, Cell>();
  for (const seed of filters.seeds ?? grid.seeds) {
    for (const task of tasks) {
      for (const { name: method, options: own, only } of methods) {
        if (only && !filters.method && (only.dataset !== task.dataset.name || only.known !== task.known)) continue;
        const shared = { ...grid.options, ...task.dataset.options, ...(filters.paper && grid.paper) };
        for (const options of optionSets(methodNamed(method, grid.own), shared, own)) {
          const cell = { ...task, method, seed, options };
          cells.set(JSON.stringify({ ...cell, dataset: task.dataset.name }), cell);
          if (cells.size > MAX_CELLS) throw tooMany();
        }
      }
    }
  }
  return [...cells.values()];
}

const tooMany = (): InputError => new InputError(`The grid has more than ${MAX_CELLS} cells, which is the limit.`);

function select<Entry extends { name: string }>(
  entries: Entry[],
  names: string[] | undefined,
  make: (name: string) => Entry,
): Entry[] {
  if (!names) return entries;
  return names.flatMap((name) => {
    const found = entries.filter((entry) => entry.name === name);
    return found.length > 0 ? found : [make(name)];
  });
}

/** `--known 75` alone picks the datasets that are run at 75%, if any is; otherwise it applies to every one. */
function knownShares(dataset: GridDataset, all: GridDataset[], filters: Filters): number[] {
  if (!filters.known) return dataset.known;
  const listedBy = (share: number) => (entry: GridDataset) => entry.known.includes(share);
  return filters.known.filter((share) => filters.dataset || listedBy(share)(dataset) || !all.some(listedBy(share)));
}

function checkNames(grid: Grid, datasets: GridDataset[], methods: Grid['methods']): void {
  const own = grid.datasets.filter(({ train }) => train).map(({ name }) => name);
  const twice = own.find((name) => grid.datasets.filter((dataset) => dataset.name === name).length > 1);
  if (twice) throw new InputError(`Two datasets are named ${JSON.stringify(twice)}. Give each its own name.`);
  for (const { name, train } of datasets) {
    if (!train && !DATASET_NAMES.includes(name)) throw InputError.unknown('dataset', name, [...DATASET_NAMES, ...own]);
  }
  const valid = new Set(
    [...grid.methods, ...methods].flatMap(({ name }) => Object.keys(methodNamed(name, grid.own).options ?? {})),
  );
  for (const option of [grid, { options: grid.paper }, ...datasets].flatMap(({ options }) => Object.keys(options))) {
    if (!valid.has(option)) throw InputError.unknown('option', option, valid);
  }
}

/** Every combination of the method's own options and those shared ones that it has. */
function optionSets(method: Method, shared: Sweep, own: Sweep): Record<string, unknown>[] {
  const defaults = resolveOptions(method);
  const taken = Object.entries(shared).filter(([option]) => Object.hasOwn(method.options ?? {}, option));
  let sets: Record<string, unknown>[] = [{}];
  for (const [option, values] of Object.entries({ ...Object.fromEntries(taken), ...own })) {
    if (sets.length * values.length > MAX_CELLS) throw tooMany();
    sets = sets.flatMap((set) => values.map((value) => ({ ...set, [option]: value })));
  }
  return sets.map((set) => {
    const resolved = Object.entries(resolveOptions(method, set));
    // Naming the default encoder is a choice too: it stops training from taking another.
    const isChosen = ([option, value]: [string, unknown]): boolean =>
      value !== defaults[option] || (option === 'encoder' && option in set);
    return Object.fromEntries(resolved.filter(isChosen).sort());
  });
}
