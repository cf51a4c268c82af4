import { existsSync } from 'node:fs';
import { access, constants, readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { hashFile } from '@ood/core';

// What Hugging Face's own clients keep on this machine, by the variables and the layout of `huggingface_hub`. It is only read.

export interface HubFile {
  id: string;
  /** A commit, so that the file can be kept for good. */
  revision: string;
  file: string;
  sha256?: string;
}

export const isCommit = (revision: string): boolean => /^[0-9a-f]{40}$/.test(revision);

const isOn = (variable: string): boolean => /^(1|on|yes|true)$/i.test(process.env[variable] ?? '');
const pathIn = (variable: string): string | undefined => process.env[variable]?.replace(/^~(?=$|[/\\])/, homedir);
const readLine = async (file: string): Promise<string> => (await readFile(file, 'utf8').catch(() => '')).trim();

const home = (): string =>
  pathIn('HF_HOME') || join(pathIn('XDG_CACHE_HOME') || join(homedir(), '.cache'), 'huggingface');
export const hubCache = (): string => pathIn('HF_HUB_CACHE') || pathIn('HUGGINGFACE_HUB_CACHE') || join(home(), 'hub');
const repository = (id: string): string => join(hubCache(), `models--${id.replace('/', '--')}`);

/** The variable that forbids requests, if one does. The older name counts only where the newer has no value. */
export function offlineVariable(): string | undefined {
  const variable = process.env.HF_HUB_OFFLINE ? 'HF_HUB_OFFLINE' : 'TRANSFORMERS_OFFLINE';
  return isOn(variable) ? variable : undefined;
}

/** The seconds that `huggingface_hub` waits for a silent server. */
const DEFAULT_TIMEOUT_SECONDS = 10;

export function timeoutIn(variable: 'HF_HUB_ETAG_TIMEOUT' | 'HF_HUB_DOWNLOAD_TIMEOUT'): number {
  const seconds = Number(process.env[variable]);
  return seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS;
}

/** `HF_TOKEN`, under that name or its older one, or else the one that `hf auth login` stored. It is empty if there is none. */
export async function hubToken(): Promise<string> {
  const given = (process.env.HF_TOKEN || process.env.HUGGING_FACE_HUB_TOKEN)?.trim();
  if (given) return given;
  return isOn('HF_HUB_DISABLE_IMPLICIT_TOKEN') ? '' : readLine(pathIn('HF_TOKEN_PATH') || join(home(), 'token'));
}

/** The commit of the local copy of a branch, tag or commit. */
export async function localCommit({ id, revision }: HubFile): Promise<string | undefined> {
  const commit = isCommit(revision) ? revision : await readLine(join(repository(id), 'refs', revision));
  return isCommit(commit) && existsSync(join(repository(id), 'snapshots', commit)) ? commit : undefined;
}

/** The path of a local copy of a file. Where its checksum is known, a copy from any commit will do. */
export async function localCopy({ id, revision, file, sha256 }: HubFile): Promise<string | undefined> {
  const snapshots = join(repository(id), 'snapshots');
  for (const commit of sha256 ? await readdir(snapshots).catch(() => []) : [revision]) {
    const path = join(snapshots, commit, file);
    try {
      await access(path, constants.R_OK);
      if (!sha256 || (await hashFile(path)) === sha256) return path;
    } catch {
      // It is not there, or is another user's.
    }
  }
  return undefined;
}

/** Whether a client has noted that the commit has no such file. */
export function isKnownMissing({ id, revision, file }: HubFile): boolean {
  return existsSync(join(repository(id), '.no_exist', revision, file));
}
