import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';

/** With any port, so that it works through a forwarded one. */
const LOCAL_HOST = /^(127(\.\d{1,3}){3}|localhost|\[::1\])(:\d+)?$/i;

interface Options {
  /** What to tell a request that came under a name other than this machine's own. Without it, any name will do. */
  foreignHost?: string;
  /** What to tell a page of another site. */
  foreignPage: string;
  /** The other origins whose pages may call, or `*`. */
  origins?: readonly string[];
}

/** Keeps out the other sites that are open in the user's browser, which can reach this machine's ports too. */
export function refuseOtherSites(app: FastifyInstance, { foreignHost, foreignPage, origins = [] }: Options): void {
  app.addHook('onRequest', async ({ headers }) => {
    const { host = '', origin, 'sec-fetch-site': site } = headers;
    // A site that points its own name at this machine is its own origin, and only the name gives it away.
    if (foreignHost !== undefined && !LOCAL_HOST.test(host)) throw new Refusal(403, foreignHost);
    // Behind a proxy the host is not the page's, and the browser itself says that the page is ours.
    const isOwn = origin === undefined || origin === `http://${host}` || site === 'same-origin';
    if (!isOwn && !origins.includes(origin) && !origins.includes('*')) throw new Refusal(403, foreignPage);
  });
}
