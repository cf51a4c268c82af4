import { STATUS_CODES } from 'node:http';
import { InputError } from '@ood/core/errors';
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyRequest,
  type FastifySchemaValidationError,
} from 'fastify';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';

interface Options {
  /** What to send. It follows the complaint about a body that is not of the route's shape. */
  usage?: string;
  /** What the client is told of a failure that is not its own. */
  apology: string;
  /** Hears the cause of it. */
  onError: (error: Error) => void;
}

declare module 'fastify' {
  /** A route may have words of its own. */
  interface FastifyContextConfig extends Partial<Pick<Options, 'usage' | 'apology'>> {}
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Fastify with no routes yet. It reads bodies as JSON, and words each error as `{ statusCode, error, message }`. */
export function createApp({ usage: usual = '', apology, onError }: Options): FastifyInstance {
  const usageOf = ({ routeOptions }: FastifyRequest): string => routeOptions.config.usage ?? usual;
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, verbose: true } },
  });
  // The schemas describe the answers; a serialiser made from them would only check what we built ourselves.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  // A body is JSON whatever it is declared to be, since `curl -d` declares a form.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, body: Buffer) => {
    const [{ headers }, usage] = [request, usageOf(request)];
    const isGzipped = body[0] === 0x1f && body[1] === 0x8b;
    if (isGzipped || !/^(identity)?$/i.test(headers['content-encoding'] ?? ''))
      throw new Refusal(415, 'The body must be plain JSON, not compressed.');
    try {
      return JSON.parse(utf8.decode(body));
    } catch (error) {
      throw new Refusal(400, `The body is not valid ${error instanceof SyntaxError ? 'JSON' : 'UTF-8'}. ${usage}`);
    }
  });

  // This comes after the guards, and before a body is read that no route would take.
  app.addHook('preParsing', async ({ is404, method, url }, reply) => {
    if (!is404) return;
    const [path] = url.split('?');
    const allowed = ['GET', 'HEAD', 'POST'].filter((other) => app.findRoute({ method: other, url: path })).join(', ');
    if (!allowed) return;
    reply.header('allow', allowed);
    throw new Refusal(405, `${path} takes ${allowed}, not ${method}.`);
  });

  function toRefusal(error: FastifyError | Error, request: FastifyRequest): Refusal {
    const usage = usageOf(request);
    if (error instanceof Refusal) return error;
    if (error instanceof InputError) return new Refusal(400, error.message);
    const { validation, statusCode = 500 } = error as FastifyError;
    if (validation) return explainMismatch(validation.at(-1) as Mismatch, usage);
    if (statusCode === 413) return new Refusal(413, `A body may have at most ${LIMITS.bodyBytes} bytes.`);
    if (statusCode < 500) return new Refusal(statusCode, `${error.message}. ${usage}`);
    onError(error);
    return new Refusal(500, request.routeOptions.config.apology ?? apology);
  }

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode, message } = toRefusal(error, request);
    if (statusCode === 503) reply.header('retry-after', '1');
    return reply.code(statusCode).send({ statusCode, error: STATUS_CODES[statusCode], message: message.trimEnd() });
  });
  return app;
}

type Mismatch = FastifySchemaValidationError & {
  data: unknown;
  parentSchema: { properties?: object; additionalProperties?: unknown };
};

function explainMismatch(mismatch: Mismatch, usage: string): Refusal {
  const { keyword, instancePath, message, params, data, parentSchema } = mismatch;
  const field = instancePath.slice(1);
  if (keyword === 'maxItems') return new Refusal(413, `A request may have at most ${params.limit} ${field}.`);
  // A misspelt key is the likely cause of a missing one too.
  if (parentSchema.additionalProperties === false && data instanceof Object && !Array.isArray(data)) {
    const valid = Object.keys(parentSchema.properties ?? {});
    const stray = Object.keys(data).find((key) => !valid.includes(key));
    if (stray !== undefined) return new Refusal(400, InputError.unknown('key', stray, valid).message);
  }
  return new Refusal(400, field ? `"${field}" ${message}.` : usage || `The body ${message}.`);
}
