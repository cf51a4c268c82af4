// Vitest looks upwards for this file, so it holds for every package.
import { fileURLToPath } from 'node:url';

export default {
  test: { setupFiles: [fileURLToPath(new URL('testing/src/isolate.ts', import.meta.url))] },
};
