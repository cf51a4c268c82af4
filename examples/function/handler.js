// POST { "text": "…" }, with any options of `predict`, and get the prediction.
import { InputError, open } from '@ood/runtime';
import bytes from './intents.ood';

// Opened once, and kept for as long as the function stays warm.
const model = await open(bytes);
// A host allows far more time to start than to answer, so what a first request would set up and compile is done here.
await model.predict(['Hello, can you hlep me? Thanks', 'I do not want that, and tell me more']);

const refuse = (status, error, headers) => Response.json({ error }, { status, headers });

export default {
  async fetch(request) {
    if (request.method !== 'POST') return refuse(405, 'Use POST.', { allow: 'POST' });
    const { text, ...options } = (await request.json().catch(() => null)) ?? {};
    if (typeof text !== 'string') return refuse(400, 'Send JSON such as { "text": "wake me at seven" }.');
    try {
      // `nearest` holds training texts, which may be other users' messages.
      const withoutNearest = (key, value) => (key === 'nearest' ? undefined : value);
      const body = JSON.stringify(await model.predict(text, options), withoutNearest);
      return new Response(body, { headers: { 'content-type': 'application/json' } });
    } catch (error) {
      if (error instanceof InputError) return refuse(400, error.message);
      throw error;
    }
  },
};
