import { type FileHandle, open } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { checkHeader, decodeModel, HEADER_BYTES, type ModelData } from '@ood/runtime/model';

export async function readModelFile(file: string): Promise<ModelData> {
  let handle: FileHandle | undefined;
  try {
    handle = await open(file);
    // A huge file that is no model is refused before it is read.
    const { buffer, bytesRead } = await handle.read({ buffer: new Uint8Array(HEADER_BYTES), position: 0 });
    checkHeader(buffer.subarray(0, bytesRead), (await handle.stat()).size, file);
    return await decodeModel(await handle.readFile(), file);
  } catch (error) {
    throw error instanceof InputError ? error : InputError.fromFile(file, error);
  } finally {
    await handle?.close();
  }
}
