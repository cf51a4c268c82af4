// POST /model/parse, as Rasa's server answers it: rasa/server.py, core/http_interpreter.py and nlu/classifiers/fallback_classifier.py.
import { softmax } from '@ood/runtime/math';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal.ts';
import type { Answer } from '../workers/messages.ts';
import type { AnswerRequest, Parts } from './add-predict.ts';
import { rasaParseSchema } from './schemas.ts';

interface Parse {
  Body: { text: string; token?: string | null };
  Querystring: { token?: string };
}

/** As many as Rasa ranks. */
const RANKED = 10;
/** Rasa's clients expect shares that sum to 1. An intent that leads by 0.3 in score gets about 95% against the next. */
const TEMPERATURE = 0.1;
/** What a button sends: `/affirm`, or `/inform{"size": "large"}`. */
const PAYLOAD = /^\/([^{]+)(\{.*\})?$/s;

export function addRasaParse(
  app: FastifyInstance,
  { model }: Parts,
  answer: AnswerRequest,
  hasKey: (request: Pick<FastifyRequest, 'headers'>) => boolean,
): void {
  app.post<Parse>('/model/parse', { schema: rasaParseSchema }, async (request, reply) => {
    const { body, query, headers, socket } = request;
    // Rasa's server takes its token in the address, and Rasa's own client sends it in the body.
    const tokens = [query.token, body.token].filter((token) => typeof token === 'string');
    if (!hasKey(request) && !tokens.some((token) => hasKey({ headers: { authorization: `Bearer ${token}` } }))) {
      reply.header('www-authenticate', 'Bearer');
      throw new Refusal(
        401,
        'The API key is missing or wrong. Send it as "token", or in the header "Authorization: Bearer KEY".',
      );
    }
    const { text } = body;
    const intents = model.current.intents.map(({ label }) => label);
    return (
      fromPayload(text, intents) ??
      toRasa((await answer({ body: { text, top: RANKED }, headers, socket }, reply)) as Answer)
    );
  });
}

function fromPayload(text: string, intents: readonly string[]): object | undefined {
  const [, name, json = '{}'] = PAYLOAD.exec(text.trim()) ?? [];
  if (!intents.includes(name)) return undefined;
  let values: object;
  try {
    values = JSON.parse(json);
  } catch {
    return undefined;
  }
  const [start, end] = [text.slice(0, text.indexOf('{')), text].map((part) => [...part].length);
  const entities = Object.entries(values).map(([entity, value]) => ({ entity, value, start, end }));
  const intent = { name, confidence: 1 };
  return { text, intent, entities, intent_ranking: [intent] };
}

export function toRasa({ text, label, ranking, slots }: Pick<Answer, 'text' | 'label' | 'ranking' | 'slots'>): object {
  const shares = softmax(ranking.map(({ score }) => score / TEMPERATURE));
  // The scores say nothing of an intent that a fallback chose, and a client would drop it for its low share.
  const isOverruled = label !== null && label !== ranking[0]?.label;
  const ranked = isOverruled
    ? [{ key: label, confidence: 1 }]
    : ranking.map((own, place) => ({ key: own.label, confidence: shares[place] }));
  // To Rasa, faq/hours is the intent faq, and a selector then chooses its response.
  const nameOf = (key: string): string => key.split('/')[0] || key;
  const confidences = new Map<string, number>();
  for (const { key, confidence } of ranked)
    confidences.set(nameOf(key), (confidences.get(nameOf(key)) ?? 0) + confidence);
  const intents = Array.from(confidences, ([name, confidence]) => ({ name, confidence: Math.min(confidence, 1) }));
  const name = label === null ? 'nlu_fallback' : nameOf(label);
  const intent = (label !== null && intents.find((own) => own.name === name)) || { name, confidence: 1 };
  const responses = ranked
    .filter(({ key }) => nameOf(key) === name)
    .map(({ key, confidence }) => ({ intent_response_key: key, confidence }));
  const response = {
    confidence: responses[0]?.confidence ?? 1,
    intent_response_key: label,
    utter_action: `utter_${label}`,
  };
  // Python counts characters, where JavaScript counts UTF-16 code units.
  const placeOf = (at: number): number => [...text.slice(0, at)].length;
  return {
    text,
    intent,
    entities: slots.map((slot) => ({
      entity: slot.name,
      start: placeOf(slot.start),
      end: placeOf(slot.end),
      value: slot.value ?? slot.text,
      extractor: 'ood',
    })),
    intent_ranking: [intent, ...intents.filter((own) => own !== intent).sort((a, b) => b.confidence - a.confidence)],
    ...(label !== null &&
      label !== name && {
        response_selector: { all_retrieval_intents: [name], [name]: { response, ranking: responses } },
      }),
  };
}
