import { InputError, type Model } from '@ood/classifier';
import type { Output } from '@ood/review/outputs';
import { withFileLock } from '@ood/review/sheet';
import { fileStamp } from './file-stamp.ts';
import { type Labels, labelsOf } from './model-labels.ts';

/** Where the better model is saved. */
export interface Destination {
  /** What the model in it has learnt. Undefined while it holds no version of the one that is under review. */
  labels?: Labels;
  /** Says where the model that it replaced is kept, if it is. */
  save(model: Model): Promise<{ earlier?: string }>;
}

/** A model's own file, outside any project. */
export class ModelFile implements Destination {
  labels?: Labels;
  readonly #file: string;
  readonly #output: Output;
  #stamp?: string;

  /** `stamp` is from before the file was read. */
  constructor(file: string, output: Output, found: { stamp?: string; labels?: Labels }) {
    this.#file = file;
    this.#output = output;
    this.#stamp = found.stamp;
    this.labels = found.labels;
  }

  async save(model: Model): Promise<{ earlier?: string }> {
    const bytes = await model.toBytes();
    return withFileLock(this.#file, async () => {
      if (fileStamp(this.#file) !== this.#stamp) {
        throw new InputError(
          'something else has changed this file, so it was left alone. Your answers are safe: start the workbench again, and save then.',
          { file: this.#file },
        );
      }
      const written = await this.#output.write(bytes);
      this.#stamp = fileStamp(this.#file);
      this.labels = labelsOf(model);
      return written;
    });
  }
}
