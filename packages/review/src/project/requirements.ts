import { type Evaluation, InputError } from '@ood/classifier';

type Figure = keyof Evaluation['metrics'];

/** What the model and the file must have for a figure to be measured. */
export type Needs = Record<'intents' | 'inScope' | 'outOfScope', boolean>;

export interface Requirement {
  figure: Figure;
  comparison: keyof typeof COMPARISONS;
  bound: number;
}

export interface Verdict extends Requirement {
  value: number;
  met: boolean;
}

const COMPARISONS = {
  '>=': (gap: number) => gap >= 0,
  '<=': (gap: number) => gap <= 0,
  '>': (gap: number) => gap > 0,
  '<': (gap: number) => gap < 0,
};

const NEEDS: Record<Figure, (keyof Needs)[]> = {
  accuracy: ['intents'],
  falseReject: ['inScope'],
  recallOpen: ['outOfScope'],
  precisionOpen: ['outOfScope'],
  f1Present: ['intents', 'inScope'],
  f1Known: ['intents', 'inScope'],
  f1Open: ['outOfScope'],
  auroc: ['inScope', 'outOfScope'],
  fpr95: ['inScope', 'outOfScope'],
  auprOod: ['inScope', 'outOfScope'],
  auprId: ['inScope', 'outOfScope'],
  f1Best: ['inScope', 'outOfScope'],
};
const FIGURES = Object.keys(NEEDS) as Figure[];

const LACKS: Record<keyof Needs, string> = {
  intents: "the model's method names no intents. Require auroc, falseReject or recallOpen instead",
  inScope: "no row of the file has one of the model's intents. Add such rows",
  outOfScope: 'no row of the file is out of scope. Add rows with the label out_of_scope',
};

/** Reads a condition such as `accuracy>=0.8`. */
export function parseRequirement(text: string): Requirement {
  const [, name, comparison, digits, percentSign] =
    /^\s*([\w-]+)\s*([<>]=?)\s*(\d+(?:\.\d*)?|\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
  if (name === undefined) {
    throw new InputError(
      "Expected a figure, one of >= <= > <, and a share, such as 'accuracy>=0.8'. Put it in quotes, or the shell takes > and < for itself.",
    );
  }
  const figure = FIGURES.find((known) => known.toLowerCase() === name.replace(/[-_]/g, '').toLowerCase());
  if (!figure) throw InputError.unknown('figure', name, FIGURES);
  const bound = Number(digits) / (percentSign ? 100 : 1);
  if (bound > 1) throw new InputError('A figure is a share from 0 to 1. For 80 percent, write 0.8 or 80%.');
  return { figure, comparison: comparison as Requirement['comparison'], bound };
}

/** A figure that cannot be measured must neither pass nor look like a worse model. */
export function checkMeasurable(requirements: readonly Requirement[], has: Needs): void {
  for (const { figure } of requirements) {
    const lack = NEEDS[figure].find((need) => !has[need]);
    if (lack) throw new InputError(`A requirement cannot measure ${figure}: ${LACKS[lack]}.`);
  }
}

export function judge(requirement: Requirement, metrics: Evaluation['metrics']): Verdict {
  const { figure, comparison, bound } = requirement;
  const value = metrics[figure];
  if (value === null) {
    throw new InputError(
      `A requirement cannot measure ${figure}: it needs rows in and out of scope whose text is not empty.`,
    );
  }
  // A figure that equals its bound may be a rounding error away from it.
  return { ...requirement, value, met: COMPARISONS[comparison](Number((value - bound).toFixed(12))) };
}

export function describeVerdict({ figure, comparison, bound, value, met }: Verdict): string {
  const short = (share: number): number => Number(share.toFixed(6));
  return `${met ? 'Passed' : 'Failed'}: ${figure}${comparison}${short(bound)}. It is ${short(value)}.`;
}
