import { readFile, writeFile } from 'node:fs/promises';
import { startOnnx } from '@ood/engine';
import { startBackend } from '@ood/engine/tensors';
import { tinyModelFiles } from '@ood/testing/tiny-models';
import { afterEach, expect, it, vi } from 'vitest';
import { findEncoder, findModel, openEncoder, TUNED_ENCODER } from '../index.ts';
import { emptyCache, folderWith } from '../testing/encoders.ts';
import { openFrozenBert } from '../transformers.ts';

afterEach(() => vi.restoreAllMocks());

/** Gives what mends it. */
async function damage(file) {
  const bytes = await readFile(file);
  await writeFile(file, 'damaged');
  return () => writeFile(file, bytes);
}

it('concurrent openers share one session, which the last to dispose releases, and a failure is not kept', async () => {
  const options = await emptyCache();
  const files = await findEncoder(await folderWith(tinyModelFiles('bert')), options);
  const mend = await damage(files.model);
  await expect(openEncoder(files, options)).rejects.toThrow('cut off');
  await mend();

  const create = vi.spyOn((await startOnnx()).onnx.InferenceSession, 'create');
  const [first, second] = await Promise.all([openEncoder(files, options), openEncoder(files, options)]);
  expect(create).toHaveBeenCalledOnce();
  const release = vi.spyOn(await create.mock.results[0].value, 'release');
  const expected = await first.embed(['hi']);
  await Promise.all([first.dispose(), first.dispose()]);
  await expect(first.embed(['hi'])).rejects.toThrow('disposed of');
  expect(release).not.toHaveBeenCalled();

  const [running] = await Promise.all([second.embed(['hi', 'wake me']), second.dispose()]);
  expect(running.vectors.data.slice(0, 16)).toEqual(expected.vectors.data);
  expect(release).toHaveBeenCalledOnce();
  expect(await (await openEncoder(files, options)).embed(['hi'])).toEqual(expected);
});

it("concurrent first texts load a frozen transformer's weights once, and a failure is not kept", async () => {
  const backend = await startBackend({ backend: 'wasm' });
  const files = await findModel(await folderWith(tinyModelFiles('bert')), TUNED_ENCODER, await emptyCache());
  const bert = await openFrozenBert(files, { trainedLayers: 0, maxTokens: 8 }, backend);
  const mend = await damage(files.model);
  await expect(bert.read(['hi'])).rejects.toThrow('cut off');
  await mend();
  const upload = vi.spyOn(backend, 'upload');
  await Promise.all([bert.read(['hi']), bert.read(['wake me']), bert.read(['seven'])]);
  expect(upload).toHaveBeenCalledOnce();
});
