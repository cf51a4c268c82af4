import { OodError } from '@ood/core/errors';
import { type Encoder, loadOnce } from '@ood/runtime/encoder';

const opened = new Map<string, Promise<Encoder>>();
const holders = new Map<Promise<Encoder>, number>();

/** One copy of an encoder for all who open it, such as a server that reloads its model. The last to dispose frees it. */
export async function shareEncoder(key: string, open: () => Promise<Encoder>): Promise<Encoder> {
  const opening = loadOnce(opened, key, open);
  holders.set(opening, (holders.get(opening) ?? 0) + 1);
  const encoder = await opening.catch((error) => {
    holders.delete(opening);
    throw error;
  });
  let disposed = false;
  return {
    countTokens: encoder.countTokens,
    async embed(texts, withTokens) {
      if (disposed) throw new OodError('The encoder has been disposed of. Open it again.');
      return encoder.embed(texts, withTokens);
    },
    async dispose() {
      if (disposed) return;
      disposed = true;
      const left = (holders.get(opening) as number) - 1;
      if (left > 0) return void holders.set(opening, left);
      holders.delete(opening);
      opened.delete(key);
      await encoder.dispose();
    },
  };
}
