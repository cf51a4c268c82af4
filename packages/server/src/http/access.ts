import { createHash, timingSafeEqual } from 'node:crypto';
import { InputError } from '@ood/core/errors';
import type { FastifyRequest } from 'fastify';

/** Digests are all as long, so comparing them does not give away the key's length. */
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Tells whether a request has the key as its bearer token. With no key, every request passes. */
export function keyCheck(apiKey: string | undefined): (request: FastifyRequest) => boolean {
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
