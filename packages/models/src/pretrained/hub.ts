import { type Cache, DownloadError, download, type Progress } from '@ood/core';

export interface FetchOptions {
  cache: Cache;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface HubFile {
  id: string;
  /** A commit, so that the file can be kept for good. */
  revision: string;
  file: string;
  sha256?: string;
}

function hubAddress({ id, revision, file }: HubFile): { url: string; headers: Record<string, string> } {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const token = process.env.HF_TOKEN;
  return {
    url: `${endpoint}/${id}/resolve/${encodeURIComponent(revision)}/${file}`,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  };
}

/** The local path of a file of the Hugging Face Hub. `remedy` ends the message if it cannot be fetched. */
export async function fetchFromHub(source: HubFile, remedy: string, options: FetchOptions): Promise<string> {
  const { cache, onProgress, signal } = options;
  const path = cache.path('downloads', 'hub', source.id, source.revision, source.file);
  try {
    return await download({ ...hubAddress(source), path, sha256: source.sha256, onProgress, signal });
  } catch (error) {
    if (error instanceof DownloadError) error.message += ` ${remedy}`;
    throw error;
  }
}

/** The commit that a branch or tag stands for. The file must exist in it. */
export async function resolveRevision(source: HubFile, remedy: string, signal?: AbortSignal): Promise<string> {
  const { url, headers } = hubAddress(source);
  // The Hub names the commit in its own answer, which for a large file is a redirect.
  const response = await fetch(url, { method: 'HEAD', redirect: 'manual', headers, signal }).catch((cause) => {
    signal?.throwIfAborted();
    throw new DownloadError(`${cause.cause?.message || cause.message}. ${remedy}`, { url, cause });
  });
  const { status } = response;
  const commit = response.headers.get('x-repo-commit');
  if (status < 400 && commit && /^[0-9a-f]{40}$/.test(commit)) return commit;
  const advice = `Check that ${source.id} is spelled as on the Hub and has ${source.file}; a private model needs HF_TOKEN.`;
  throw new DownloadError(`the server answered ${status} and named no commit. ${advice} ${remedy}`, { url, status });
}
