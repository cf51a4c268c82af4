import { type Example, InputError, type Model } from '@ood/classifier';
import { partsOf } from '@ood/classifier/internal';
import { matchesLabel } from '@ood/data';
import { type Algebra, startAlgebra } from '@ood/engine';

/** How a sheet says "none of these". Every model takes it. */
export const OUT_OF_SCOPE = 'out_of_scope';

/** `purpose` ends "so it cannot …". */
export function examplesOf(model: Model, purpose: string): Example[] {
  const { examples, method } = model;
  if (examples) return examples;
  throw new InputError(
    method === 'kernel'
      ? `This model was exported without its examples, so it cannot ${purpose}. Use the model that it was exported from.`
      : `Only a model of the default method can ${purpose}, and this one's is ${method}. Train it again without --method.`,
  );
}

export function meansOutOfScope(label: string, model: Model): boolean {
  return !model.labels.includes(label) && matchesLabel(label, [OUT_OF_SCOPE, ...model.unknownLabels]);
}

/** Matrix products on the model's own backend and threads. */
export function algebraOf(model: Model, signal?: AbortSignal): Promise<Algebra> {
  return startAlgebra({ ...partsOf(model).context, signal });
}
