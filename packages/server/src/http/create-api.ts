import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';
import { checkOrigin, keyCheck } from './access.ts';
import { addPage } from './add-page.ts';
import { addPredict, CLIENT_LEFT, type Parts } from './add-predict.ts';
import { createApp } from './create-app.ts';
import { healthSchema, metricsSchema, modelSchema } from './schemas.ts';

interface Options extends Parts {
  apiKey?: string;
  origins: readonly string[];
  isStopping: () => boolean;
  onError: (error: Error) => void;
}

/** All the routes of `ood serve`. */
export async function createApi({ apiKey, origins, isStopping, onError, ...parts }: Options): Promise<FastifyInstance> {
  const { model, metrics } = parts;
  const hasKey = keyCheck(apiKey);
  const app = createApp({
    usage: 'Send {"text": "…"} or {"texts": ["…"]}.',
    apology: "The model failed. The server's log has the cause.",
    onError,
  });

  app.addHook('onRequest', (request, { raw }, done) => {
    const route = request.routeOptions.url ?? 'other';
    const stopTimer = metrics.latency.startTimer({ route });
    raw.once('close', () => {
      metrics.requests.inc({ route, status: raw.writableFinished ? raw.statusCode : CLIENT_LEFT });
      if (raw.writableFinished) stopTimer();
    });
    done();
  });
  if (origins.length > 0)
    await app.register(cors, { origin: origins.map(checkOrigin), exposedHeaders: ['retry-after'], maxAge: 600 });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'ood', version: '1' },
      ...(apiKey && {
        components: { securitySchemes: { apiKey: { type: 'http', scheme: 'bearer' } } },
        security: [{ apiKey: [] }],
      }),
    },
  });

  await app.register(async (guarded) => {
    guarded.addHook('onRequest', async (request, reply) => {
      if (hasKey(request)) return;
      reply.header('www-authenticate', 'Bearer');
      throw new Refusal(401, 'The API key is missing or wrong. Send it in the header "Authorization: Bearer KEY".');
    });
    addPredict(guarded, parts);
    guarded.get('/model', { schema: modelSchema }, async () => {
      const { method, falseReject, checksum, calibrationTexts, intents } = model.current;
      return { method, falseReject, checksum, calibrationTexts, intents };
    });
    guarded.get('/metrics', { schema: metricsSchema }, async (_request, reply) => {
      const { checksum, method, pool } = model.current;
      metrics.workers.set(pool.readyWorkers);
      metrics.model.reset();
      metrics.model.set({ checksum, method }, 1);
      return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  });

  app.get('/health', { schema: healthSchema }, async (request, reply) => {
    const { method, intents, falseReject, backend, checksum, loadedAt, pool } = model.current;
    const status = isStopping() ? 'stopping' : pool.isDown ? 'down' : 'ok';
    let { failedReload } = model;
    // The cause names paths of the server's machine.
    if (failedReload && !hasKey(request)) failedReload = { ...failedReload, message: 'The model file does not load.' };
    reply.code(status === 'ok' ? 200 : 503);
    const workers = pool.readyWorkers;
    return { status, method, intents: intents.length, falseReject, backend, checksum, loadedAt, failedReload, workers };
  });
  app.get('/openapi.json', { schema: { hide: true } }, async () => app.swagger());
  await addPage(app, new URL('../../public/', import.meta.url));
  await app.ready();
  return app;
}
