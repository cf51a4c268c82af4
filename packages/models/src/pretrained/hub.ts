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

export function hubAddress({ id, revision, file }: HubFile): { url: string; headers: Record<string, string> } {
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
