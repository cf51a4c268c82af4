import { createHash, timingSafeEqual } from 'node:crypto';
import { InputError } from '@ood/core/errors';
import type { FastifyRequest } from 'fastify';

/** Digests are all as long, so comparing them does not give away the key's length. */
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

const LOOPBACK = /^(127(\.\d{1,3}){3}|::1|localhost)$/i;

/** Refuses to start a server that would be open to more people than whoever starts it has said. */
export function checkExposure({ host, apiKey, key }: { host: string; apiKey?: string; key: boolean }): void {
  // An empty key is most often a secret that failed to arrive, and a proxy may stand before even a loopback address.
  if (apiKey === '') throw new InputError('The API key (OOD_API_KEY) is empty. Give it a value, or unset it.');
  if (apiKey !== undefined && !key)
    throw new InputError('There is an API key (OOD_API_KEY), and --no-key too. Keep one of them.');
  if (apiKey === undefined && key && !LOOPBACK.test(host)) {
    throw new InputError(
      `Other machines can reach ${host}, so it needs a key. Set OOD_API_KEY, or add --no-key to answer anyone (in the library, "apiKey" or "key: false").`,
    );
  }
}

/** Tells whether a request has the key as its bearer token. With no key, every request passes. */
export function keyCheck(apiKey: string | undefined): (request: Pick<FastifyRequest, 'headers'>) => boolean {
  if (apiKey === undefined) return () => true;
  if (typeof apiKey !== 'string' || !/^[!-~]([ -~]*[!-~])?$/.test(apiKey))
    throw new InputError('The API key must be printable ASCII, to fit in a header. "openssl rand -hex 32" makes one.');
  const expected = digest(apiKey);
  return ({ headers }) =>
    timingSafeEqual(digest(/^bearer +(.*)/i.exec(headers.authorization ?? '')?.[1] ?? ''), expected);
}

/** An origin as a browser sends it, which is the only form that would ever match. */
export function checkOrigin(origin: string): string {
  if (origin === '*') return origin;
  const url = URL.canParse(origin) ? new URL(origin) : undefined;
  if (!url?.host || url.host.includes('*') || url.pathname.length > 1 || url.search || url.hash) {
    throw new InputError(
      `${JSON.stringify(origin)} is not an origin. Give a scheme and a host, such as https://example.com, or * for all.`,
    );
  }
  return `${url.protocol}//${url.host}`;
}
