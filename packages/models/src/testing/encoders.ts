import { Cache } from '@ood/core';
import { dot, rowOf } from '@ood/runtime/math';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { writeFiles } from '@ood/testing/tiny-models';
import { openEncoder } from '../index.ts';

export const emptyCache = async () => ({ cache: new Cache({ directory: await temporaryFolder() }) });

export const folderWith = async (files) => writeFiles(await temporaryFolder(), files);

export async function embedWith(files, texts, options) {
  const encoder = await openEncoder(files, { threads: 1, ...options });
  return encoder.embed(texts).finally(encoder.dispose);
}

/** The least cosine between a matrix's rows and the expected ones. */
export const leastCosine = (vectors, expected) =>
  Math.min(...expected.map((row, index) => dot(row, rowOf(vectors, index))));
