import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';

/** With any port, so that it works through a forwarded one. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const HEADERS = {
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Keeps out the other sites that are open in the user's browser, which can reach this machine's ports too. */
export function keepLocal(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ headers, method }, reply) => {
    reply.headers(HEADERS);
    const { host = '', origin = `http://${host}`, 'content-type': type = '' } = headers;
    // A site that points its own name at this machine is its own origin, and only the name gives it away.
    if (!LOCAL_HOST.test(host)) throw new Refusal(403, 'The workbench answers only at 127.0.0.1 and localhost.');
    if (origin !== `http://${host}`) throw new Refusal(403, 'The workbench answers only its own page.');
    // No form can send this type, and a script of another site must ask first.
    if (method === 'POST' && !/^application\/json(;|$)/i.test(type))
      throw new Refusal(415, 'The body must be declared as application/json.');
  });
}
