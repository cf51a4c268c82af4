import { createWriteStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { OodError } from '@ood/core/errors';
import { makeOnce } from '@ood/engine';
import { type FetchOptions, fetchFromHub } from './hub.ts';
import type { HubFile } from './hub-home.ts';

/** Pennington, Socher and Manning 2014; released under the Public Domain Dedication and License. */
const ARCHIVE: HubFile = {
  id: 'stanfordnlp/glove',
  revision: '1db2080b2d94def6e5b0386a523102f9d8849e9d',
  file: 'glove.6B.zip',
  sha256: '6471382cdd837544bf3ac72497a38715e845897d265b2b424b4761832009c837',
};
const VECTORS = 'glove.6B.100d.txt';
const REMEDY = 'Set OOD_GLOVE to a text file of word vectors, or the option "vectors" to "random".';

/** The path of the 100-dimensional GloVe vectors: the file in `OOD_GLOVE`, or else Stanford's, from the Hub. */
export async function findGlove(options: FetchOptions, archive: HubFile = ARCHIVE): Promise<string> {
  if (process.env.OOD_GLOVE) return process.env.OOD_GLOVE;
  const home = options.cache.path('downloads', 'glove', archive.revision);
  // The processes of a grid all want it at once, and one download of 862 MB is enough.
  if (!existsSync(join(home, VECTORS))) {
    await makeOnce(home, VECTORS, async (staging) =>
      extract(await fetchFromHub(archive, REMEDY, options), VECTORS, join(staging, VECTORS)),
    );
  }
  return join(home, VECTORS);
}

async function extract(zip: string, name: string, path: string): Promise<void> {
  const { openPromise } = await import('yauzl');
  const archive = await openPromise(zip);
  for await (const entry of archive.eachEntry()) {
    if (entry.fileName === name) return pipeline(await archive.openReadStreamPromise(entry), createWriteStream(path));
  }
  throw new OodError(`${zip} holds no ${name}. ${REMEDY}`);
}
