import type { Model } from '@ood/runtime';
import { cleanText } from '@ood/runtime/examples';
import type { Algebra, Matrix } from '@ood/runtime/math';
import { requireKernel } from '@ood/runtime/model';
import { exampleForm, withToolsOf } from '@ood/runtime/steps';

/** Matrix products on the model's own backend and threads. */
export function algebraOf(model: Model, signal?: AbortSignal): Promise<Algebra> {
  return withToolsOf(model, { signal }, async ({ algebra }) => algebra);
}

/** The encoder's vectors of texts, in the form in which the model embeds examples. Pass a prediction's `readAs ?? text`. */
export function embed(model: Model, texts: readonly string[]): Promise<Matrix> {
  const { reader } = requireKernel(model.data, 'group texts');
  const forms = texts.map((text) => exampleForm(cleanText(text).text, reader ?? { normalForm: false, values: null }));
  return model.use(async ({ encoder }) => (await (encoder as NonNullable<typeof encoder>).embed(forms)).vectors);
}
