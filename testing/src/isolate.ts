// Runs before each test file, and keeps the user's settings, login and caches away from it and from what it starts.
import { join } from 'node:path';
import { scratchCache } from './scratch-cache.ts';

/** What changes an answer. A mirror, a proxy, a certificate and a timeout stay, since real downloads may need them. */
const SETTINGS = [
  'HF_TOKEN',
  'HF_TOKEN_PATH',
  'HUGGING_FACE_HUB_TOKEN',
  'HF_HUB_DISABLE_IMPLICIT_TOKEN',
  'HF_HUB_CACHE',
  'HUGGINGFACE_HUB_CACHE',
  'HF_HUB_OFFLINE',
  'TRANSFORMERS_OFFLINE',
  'OOD_API_KEY',
  'OOD_LLM_KEY',
  'OOD_CACHE_LIMIT',
  'OOD_GLOVE',
  'OOD_PRECISION',
];

const { env } = process;
for (const name of SETTINGS) delete env[name];
env.OOD_CACHE = scratchCache().directory;
env.HF_HOME = join(env.OOD_CACHE, 'huggingface');
// The servers that tests start are never behind a proxy.
env.no_proxy = [env.no_proxy || env.NO_PROXY, '127.0.0.1,localhost'].filter(Boolean).join(',');
