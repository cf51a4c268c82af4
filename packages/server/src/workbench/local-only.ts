import type { FastifyInstance } from 'fastify';
import { refuseOtherSites } from '../http/refuse-other-sites.ts';
import { Refusal } from '../refusal.ts';

const HEADERS = {
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Keeps out the other sites that are open in the user's browser, which can reach this machine's ports too. */
export function keepLocal(app: FastifyInstance): void {
  refuseOtherSites(app, {
    foreignHost: 'The workbench answers only at 127.0.0.1 and localhost.',
    foreignPage: 'The workbench answers only its own page.',
  });
  app.addHook('onRequest', async ({ headers, method }, reply) => {
    reply.headers(HEADERS);
    const { 'content-type': type = '' } = headers;
    // No form can send this type, and a script of another site must ask first.
    if (method === 'POST' && !/^application\/json(;|$)/i.test(type))
      throw new Refusal(415, 'The body must be declared as application/json.');
  });
}
