import { readFile } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import swagger from '@fastify/swagger';
import type { Model, Thresholds } from '@ood/classifier';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { Batcher } from './batcher.ts';
import { healthSchema, LIMITS, predictSchema } from './schemas.ts';

export interface ServerOptions {
  /** Gives the model to use now. */
  model: () => Model;
  /** In place of the model's own. A request's own come first. */
  thresholds?: Partial<Thresholds>;
  showExamples?: boolean;
  onError: (error: Error) => void;
}

type PredictBody = { text?: string; texts?: string[] } & Partial<Thresholds>;

const USAGE = 'Send {"text": "…"} or {"texts": ["…"]}.';
const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; connect-src 'self'; img-src data:";
/** After the last answer, how long a connection gets to finish before shutdown cuts it. */
const GRACE_MS = 1000;

export async function createServer({
  model,
  thresholds = {},
  showExamples,
  onError,
}: ServerOptions): Promise<FastifyInstance> {
  const server = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 30_000,
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
  });
  const batcher = new Batcher((texts, given) => model().predict(texts, given));
  // The schemas describe the answers; a serialiser made from them would only check what we built ourselves.
  server.setSerializerCompiler(() => (data) => JSON.stringify(data));
  // A body is JSON whatever it is declared to be, since `curl -d` declares a form.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'string' }, server.getDefaultJsonParser('error', 'error'));
  await server.register(swagger, { openapi: { openapi: '3.1.0', info: { title: 'ood', version: '1' } } });

  server.post<{ Body: PredictBody }>('/predict', { schema: predictSchema }, async ({ body }, reply) => {
    const { text, falseReject = thresholds.falseReject, margin = thresholds.margin } = body;
    if ((text === undefined) === (body.texts === undefined)) return refuse(reply, 400, USAGE);
    const texts = body.texts ?? [text as string];
    if (batcher.waiting + texts.length > LIMITS.waitingTexts) {
      return refuse(reply.header('retry-after', '1'), 503, 'Too many texts are waiting. Try again shortly.');
    }
    const predictions = await batcher.submit(texts, { falseReject, margin });
    const shown = showExamples ? predictions : predictions.map(({ nearest: _hidden, ...rest }) => rest);
    return body.texts ? shown : shown[0];
  });

  server.get('/health', { schema: healthSchema }, async () => {
    const { method, labels, falseReject, backend } = model();
    return {
      status: 'ok',
      method,
      intents: labels.length,
      falseReject: thresholds.falseReject ?? falseReject,
      backend,
    };
  });

  const undescribed = { schema: { hide: true } };
  server.get('/openapi.json', undescribed, async () => server.swagger());
  for (const [route, file, type] of [
    ['/', 'index.html', 'text/html'],
    ['/try.js', 'try.js', 'text/javascript'],
  ]) {
    const content = await readFile(new URL(`../../public/${file}`, import.meta.url));
    server.get(route, undescribed, async (_request, reply) =>
      reply.type(`${type}; charset=utf-8`).header('content-security-policy', PAGE_POLICY).send(content),
    );
  }

  server.setErrorHandler((error: FastifyError, _request, reply) => {
    if (error.validation?.[0].keyword === 'maxItems') {
      return refuse(reply, 413, `A request may have at most ${LIMITS.textsPerRequest} texts.`);
    }
    const { statusCode = 500 } = error;
    if (statusCode === 413) return refuse(reply, 413, `A body may have at most ${LIMITS.bodyBytes} bytes.`);
    const stray = error.validation?.[0].params.additionalProperty;
    if (stray !== undefined)
      return refuse(
        reply,
        400,
        `Unknown key ${JSON.stringify(stray)}. Valid: ${Object.keys(predictSchema.body.properties).join(', ')}.`,
      );
    if (statusCode < 500)
      return refuse(
        reply,
        statusCode,
        `${error.code?.includes('JSON') ? 'The body is not valid JSON' : error.message}. ${USAGE}`,
      );
    onError(error);
    return refuse(reply, 500, "The model failed. The server's log has the cause.");
  });

  // Closing waits for every connection, and a client may keep one open long after its answer.
  server.addHook('preClose', async () => {
    void batcher.drained().then(() => setTimeout(() => server.server.closeAllConnections(), GRACE_MS).unref());
  });
  return server;
}

function refuse(reply: FastifyReply, statusCode: number, message: string): FastifyReply {
  return reply.code(statusCode).send({ statusCode, error: STATUS_CODES[statusCode], message });
}
