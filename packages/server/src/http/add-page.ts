import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:",
  'x-content-type-options': 'nosniff',
};

/** Serves the files of a folder, its index.html at `/`. The page may use only its own files and routes. */
export async function addPage(app: FastifyInstance, folder: URL): Promise<void> {
  for (const file of await readdir(folder)) {
    const content = await readFile(new URL(file, folder));
    app.get(file === 'index.html' ? '/' : `/${file}`, { schema: { hide: true } }, async (_request, reply) =>
      reply
        .type(`${TYPES[extname(file)]}; charset=utf-8`)
        .headers(HEADERS)
        .send(content),
    );
  }
}
