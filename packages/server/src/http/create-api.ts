import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { FeedbackSheet } from '../feedback-sheet.ts';
import { Refusal } from '../refusal.ts';
import { checkOrigin, keyCheck } from './access.ts';
import { addFeedback } from './add-feedback.ts';
import { addPage } from './add-page.ts';
import { addPredict, CLIENT_LEFT, type Parts } from './add-predict.ts';
import { addRasaParse } from './add-rasa-parse.ts';
import { createApp } from './create-app.ts';
import { refuseOtherSites } from './refuse-other-sites.ts';
import { healthSchema, metricsSchema, modelSchema } from './schemas.ts';

interface Options extends Parts {
  feedback?: FeedbackSheet;
  apiKey?: string;
  /** With no key, answers under any host name, and not only this machine's own. */
  isOpen?: boolean;
  origins: readonly string[];
  isStopping: () => boolean;
  onError: (error: Error) => void;
}

const FOREIGN_HOST =
  'With no API key, the server answers only at 127.0.0.1 and localhost. Start it with OOD_API_KEY, or with --no-key.';
const FOREIGN_PAGE = 'Pages of other sites may not call this server. Start it with --cors and their origin.';

/** An option in the address would be ignored in silence, and with it a restriction such as `intents`. */
async function refuseQuery({ query }: FastifyRequest): Promise<void> {
  const [name] = Object.keys(query as object);
  if (name === undefined) return;
  const advice = 'No route takes any; the options of a prediction go in the JSON body.';
  throw new Refusal(400, `Unknown query parameter ${JSON.stringify(name)}. ${advice}`);
}

/** All the routes of `ood serve`. */
export async function createApi(options: Options): Promise<FastifyInstance> {
  const { apiKey, isOpen, origins: given, isStopping, onError, feedback, ...parts } = options;
  const origins = given.map(checkOrigin);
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
  // Another site cannot know a key, so with one there is nothing more to guard.
  if (apiKey === undefined)
    refuseOtherSites(app, { origins, foreignPage: FOREIGN_PAGE, foreignHost: isOpen ? undefined : FOREIGN_HOST });
  if (origins.length > 0) await app.register(cors, { origin: origins, exposedHeaders: ['retry-after'], maxAge: 600 });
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
    guarded.addHook('onRequest', refuseQuery);
    // It is added outside these guards, since Rasa's clients send their key in the address or the body.
    addRasaParse(app, parts, addPredict(guarded, parts), hasKey);
    addFeedback(guarded, model, feedback);
    guarded.get('/model', { schema: modelSchema }, async () => {
      const { method, aim, threshold, falseReject, checksum, calibrationTexts, builtFrom, intents } = model.current;
      return { method, aim, threshold, falseReject, checksum, calibrationTexts, builtFrom, intents };
    });
    guarded.get('/metrics', { schema: metricsSchema }, async (_request, reply) => {
      const { checksum, method, pool } = model.current;
      metrics.workers.set(pool.readyWorkers);
      metrics.model.reset();
      metrics.model.set({ checksum, method }, 1);
      return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  });

  app.get('/health', { schema: healthSchema, onRequest: refuseQuery }, async (request, reply) => {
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
