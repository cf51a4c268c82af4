import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';

/** 128 bits cannot be guessed. */
const TOKEN_BYTES = 16;

/** The prefix to register every route under. */
export const UNDER_TOKEN = '/:token';

/**
 * Keeps out the machine's other users, who can reach its ports too, and gives the token that every path must start with.
 * A cookie would not do, since a browser sends it to all the ports of a host.
 */
export function requireToken(app: FastifyInstance): string {
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  const expected = Buffer.from(token);
  app.addHook('onRequest', async ({ url }, reply) => {
    reply.header('referrer-policy', 'no-referrer');
    const [, first = '', rest] = url.split('?')[0].split('/');
    const given = Buffer.from(first);
    if (given.length !== expected.length || !timingSafeEqual(given, expected))
      throw new Refusal(403, 'Open the whole address that "ood review" printed. It is a new one at each start.');
    // The page names its files and routes relative to its folder.
    if (rest === undefined) return reply.redirect(`/${token}/`);
  });
  return token;
}
