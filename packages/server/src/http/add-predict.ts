import type { PredictOptions } from '@ood/classifier';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { HandOver } from '../hand-off/hand-over.ts';
import { LIMITS } from '../limits.ts';
import type { LiveModel } from '../live-model.ts';
import type { Metrics } from '../metrics.ts';
import { Refusal } from '../refusal.ts';
import type { TrafficLog } from '../traffic-log.ts';
import type { Answer } from '../workers/messages.ts';
import { predictSchema } from './schemas.ts';

type Body = { text?: string; texts?: string[]; id?: string | number } & PredictOptions;

export interface Parts {
  model: LiveModel;
  metrics: Metrics;
  log?: TrafficLog;
  handOver?: HandOver;
}

export type AnswerRequest = (
  request: { body: Body } & Pick<FastifyRequest, 'headers' | 'socket'>,
  reply: FastifyReply,
) => Promise<Answer | Answer[]>;

export const CLIENT_LEFT = 499;
/** A large body takes the room of many texts, so that the queue is bounded in memory too. */
const CHARACTERS_PER_PLACE = LIMITS.bodyBytes / LIMITS.textsPerRequest;

/** Gives the route's handler, so that another route can share its queue and its log. */
export function addPredict(app: FastifyInstance, { model, metrics, log, handOver }: Parts): AnswerRequest {
  let placesTaken = 0;

  const answer: AnswerRequest = async ({ body, headers, socket }, reply) => {
    const { text, texts = [text as string], id, ...options } = body;
    const places = Math.max(texts.length, Math.ceil(JSON.stringify(body).length / CHARACTERS_PER_PLACE));
    if (placesTaken + places > LIMITS.waitingTexts + (places === 1 ? LIMITS.waitingSingleTexts : 0))
      throw new Refusal(503, 'Too many texts are waiting. Try again shortly.');

    const left = new AbortController();
    const leave = (): void => left.abort(new Refusal(CLIENT_LEFT, 'The client has left.'));
    if (socket.destroyed) leave();
    reply.raw.once('close', leave);
    // The last address is the one that the nearest proxy saw. It only sets whose turn it is, so a false one gains little.
    const client = `${socket.remoteAddress} ${headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() ?? ''}`;
    const { pool, checksum } = model.current;

    placesTaken += places;
    metrics.queue.inc(texts.length);
    const own = await pool.predict({ texts, options, client, signal: left.signal }).finally(() => {
      reply.raw.off('close', leave);
      placesTaken -= places;
      metrics.queue.dec(texts.length);
    });
    // The places are free by now, so texts that wait for a language model shut no others out.
    const answers = handOver ? await handOver.settle(own) : own;
    metrics.predictions.inc(answers.length);
    for (const { reason } of answers)
      if (reason !== 'accepted' && reason !== 'reply') metrics.rejections.inc({ reason });
    // The page sends a text again for each rate that is tried, which is no more traffic.
    if (!headers['x-ood-repeat']) log?.add(answers, checksum, { ...options, id });
    return body.texts ? answers : answers[0];
  };
  app.post<{ Body: Body }>('/predict', { schema: predictSchema }, answer);
  return answer;
}
