// Looks at a model for the first time, and writes down what it is.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { DownloadError, InputError } from '@ood/core/errors';
import { checksumsOf } from './checksums.ts';
import { type FetchOptions, fetchFromHub, resolveRevision } from './hub.ts';
import { localCommit, localCopy } from './hub-home.ts';
import { type Contents, filesInFolder, filesOnHub, hubRemedy, inside, WEIGHTS } from './model-files.ts';
import type { ModelFiles, ModelFormat, ModelParts, ModelRecord } from './model-record.ts';
import type { Role } from './roles.ts';
import { type FindFile, MODULES, readSentenceSettings } from './sentence-settings.ts';
import { readTransformerConfig } from './transformer-config.ts';

type Description = Pick<ModelRecord, 'pooling' | 'settings' | 'subfolder' | 'table'>;

function unlessMissing(error: unknown): undefined {
  if (!(error instanceof DownloadError && error.status === 404)) throw error;
}

export async function recordFolder(folder: string, role: Role, { cache }: FetchOptions): Promise<ModelFiles> {
  const find: FindFile = async (file) => [join(folder, inside(file))].find(existsSync);
  const description = await describe(resolve(folder), role, find);
  const { format, ...files } = filesInFolder(folder, { ...role, formats: formatsOf(role, description) }, description);
  if (files.config) await readTransformerConfig(files.config, role.architectures);
  const weightsFolder = relative(folder, dirname(files.model)).replaceAll(sep, '/');
  files.extras = await findExtras({ ...description, format }, files.model, weightsFolder, find);
  const checksums = await checksumsOf(files, cache);
  return { ...files, record: { id: resolve(folder), revision: null, format, checksums, ...description } };
}

export async function recordHub(id: string, branch: string, role: Role, options: FetchOptions): Promise<ModelRecord> {
  const remedy = hubRemedy(role);
  const commitWith = (file: string, revision: string): Promise<string> =>
    resolveRevision({ id, revision, file }, remedy, options.signal, options.onProgress);
  async function findWeights(at: string, contents: Contents): Promise<{ revision: string; format: ModelFormat }> {
    const formats = formatsOf(role, contents);
    const fileOf = (format: ModelFormat): string => inside(contents.subfolder, WEIGHTS[format]);
    const last = formats.at(-1) as ModelFormat;
    const local = await localCommit({ id, revision: at, file: fileOf(last) });
    const hasLast = local && (await localCopy({ id, revision: local, file: fileOf(last) }));
    // While the Hub fails, weights that are on this machine will do in place of a kind that would be better.
    const passOver = (error: unknown): undefined =>
      hasLast && error instanceof DownloadError ? undefined : unlessMissing(error);
    for (const format of formats.slice(0, -1)) {
      const revision = await commitWith(fileOf(format), at).catch(passOver);
      if (revision) return { revision, format };
    }
    return { revision: await commitWith(fileOf(last), at), format: last };
  }

  // The modules say where the weights lie. Without them, the weights lie at the top.
  const listedAt = role.readsModules ? await commitWith(MODULES, branch).catch(unlessMissing) : undefined;
  const atTop = listedAt ? undefined : await findWeights(branch, {});
  const revision = listedAt ?? (atTop?.revision as string);
  const find: FindFile = (file) =>
    fetchFromHub({ id, revision, file: inside(file) }, remedy, options).catch(unlessMissing);
  const description = await describe(id, role, find);
  const { format } = atTop && !description.table ? atTop : await findWeights(revision, description);
  const found = { id, revision, format, ...description };
  const files = await filesOnHub(found, role, options);
  files.extras = await findExtras(found, files.model, inside(found.subfolder, 'onnx'), find);
  return { ...found, checksums: await checksumsOf(files, options.cache) };
}

/** The ONNX file that some tables come with is no transformer. */
const formatsOf = (role: Role, { table }: Contents): Role['formats'] => (table ? ['safetensors'] : role.formats);

async function describe(name: string, role: Role, find: FindFile): Promise<Description> {
  if (!role.readsModules) return { pooling: 'mean' };
  const { settings, subfolder, table } = await readSentenceSettings(name, find);
  const pooling = settings.poolings[0] === 'first' ? 'first' : 'mean';
  return { pooling, settings, ...(subfolder && { subfolder }), ...(table && { table }) };
}

async function findExtras(
  { format, settings }: Pick<ModelRecord, 'format' | 'settings'>,
  model: string,
  weightsFolder: string,
  find: FindFile,
): Promise<ModelParts['extras']> {
  const dense = (settings?.layers ?? []).flatMap((layer) => (layer.kind === 'dense' ? [layer.file] : []));
  const external = format === 'onnx' ? await (await import('../encoders/graph/read-onnx.ts')).externalFiles(model) : [];
  let extras: ModelParts['extras'];
  for (const name of [...dense, ...external.map((file) => inside(weightsFolder, file))]) {
    const path = await find(name);
    if (!path)
      throw new InputError(`it keeps weights in ${name}, which is missing. Put that file beside it.`, { file: model });
    extras = { ...extras, [name]: path };
  }
  return extras;
}
