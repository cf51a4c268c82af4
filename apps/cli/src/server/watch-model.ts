import { unwatchFile, watchFile } from 'node:fs';
import type { Model } from '@ood/classifier';

const POLL_MS = 250;

interface Handlers {
  open: () => Promise<Model>;
  onReload: () => void;
  /** The file changed but does not open. The earlier model stays. */
  onFailure: (error: Error) => void;
}

/** Keeps a model in step with its file. The new one takes over only once it is ready, so no request waits or fails. */
export async function watchModel(
  file: string,
  { open, onReload, onFailure }: Handlers,
): Promise<{ current: () => Model; stop: () => void }> {
  let model: Model;
  let loading: Promise<unknown>;
  const reload = (): void => {
    const replace = (loaded: Model): void => {
      model = loaded;
      onReload();
    };
    loading = loading.then(open).then(replace, onFailure);
  };
  const stop = (): void => unwatchFile(file, reload);

  // Polling the path follows a rename or a swapped link, where a watch on the file itself would not.
  watchFile(file, { interval: POLL_MS }, reload);
  const first = open();
  loading = first.catch(stop);
  model = await first;
  return { current: () => model, stop };
}
