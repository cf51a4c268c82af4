// One schema for each route: Fastify checks a request against it, and /openapi.json is made from it.
import { LIMITS } from '../limits.ts';

export const REASONS = ['accepted', 'unfamiliar', 'ambiguous', 'excluded', 'unsure', 'reply', 'empty'];

const [text, number, integer] = [{ type: 'string' }, { type: 'number' }, { type: 'integer' }];
const rate = { ...number, minimum: 0, exclusiveMaximum: 1 };
const orNull = (type: string, description: string): object => ({ type: [type, 'null'], description });
const listOf = (properties: object): object => ({ type: 'array', items: { type: 'object', properties } });
const failure = (description: string): object => ({
  description,
  type: 'object',
  properties: { statusCode: integer, error: text, message: text },
});
const unauthorised = {
  401: failure('The server has an API key, and the request does not give it'),
  403: failure('The server has no API key, and the request is from a page of another site, or for another host name'),
};

const predictionFields = {
  text,
  label: orNull('string', 'The intent, or null when the text is rejected'),
  bestGuess: orNull('string', 'The likeliest intent, rejected or not'),
  reason: { ...text, enum: REASONS },
  because: orNull('string', 'Why the reader turned the text away, such as refusal, opposite or question'),
  oodScore: orNull('number', 'Higher is more out of domain'),
  familiarity: orNull('number', 'Valid requests spread evenly from 0 to 1'),
  confidence: orNull('number', 'The chance that bestGuess is right. Null until the model has seen labelled traffic.'),
  readAs: orNull('string', 'The text that was scored, where the reader changed it'),
  truncated: { type: 'boolean', description: 'Whether some of the text went unread' },
  ranking: listOf({ label: text, score: number }),
  slots: {
    ...listOf({
      name: text,
      text,
      value: { type: ['string', 'number', 'null'] },
      currency: text,
      start: integer,
      end: integer,
    }),
    description: 'The parts of the text that a bot needs, with their places in UTF-16 code units',
  },
  reply: orNull('string', 'Under "expect": "confirmation", one of yes, no and unsure'),
  suggestions: { type: 'array', items: text, description: 'The intents to offer, when the text is rejected or close' },
};
const nearest = { ...listOf({ text, label: text, similarity: number }), description: 'Only with --show-examples' };
const prediction = {
  type: 'object',
  required: [...Object.keys(predictionFields), 'requests'],
  properties: {
    ...predictionFields,
    nearest,
    answeredBy: { ...text, enum: ['model', 'fallback'], description: 'Only with --llm' },
    fallbackError: orNull('string', "Only with --llm: why the model's own answer stands for a doubtful text"),
    requests: {
      ...listOf({ ...predictionFields, nearest, start: integer, end: integer }),
      description: 'Each request in the message, in order, with its place in the text in UTF-16 code units',
    },
  },
};

const id = { anyOf: [{ ...text, maxLength: LIMITS.nameCharacters }, integer] };

export const predictSchema = {
  summary: 'Name the intent of a text, or of each of several',
  body: {
    type: 'object',
    description: 'Give either "text" or "texts".',
    additionalProperties: false,
    oneOf: [{ required: ['text'] }, { required: ['texts'] }],
    properties: {
      text,
      texts: { type: 'array', items: text, maxItems: LIMITS.textsPerRequest },
      id: { ...id, description: 'Your own name for the request, which goes into the log' },
      falseReject: { ...rate, description: "In place of the model's own" },
      margin: { ...number, minimum: 0, description: "In place of the model's own" },
      intents: {
        type: 'array',
        items: text,
        minItems: 1,
        description: 'Only these may be answered. A request for another is rejected as "excluded".',
      },
      top: { ...integer, minimum: 1, description: 'The length of the ranking, by default 3' },
      strict: {
        type: 'object',
        additionalProperties: rate,
        description: 'A false-reject rate of its own for each of some intents',
      },
      expect: { ...text, description: 'What the bot has just asked for: "confirmation", or the name of a slot' },
      now: { ...text, description: "The time on the user's clock in ISO 8601, from which dates are counted" },
      minConfidence: {
        ...number,
        minimum: 0,
        maximum: 1,
        description: 'A text with a lower confidence is rejected as "unsure"',
      },
    },
  },
  response: {
    200: {
      description: 'A prediction for "text", and an array of them for "texts"',
      anyOf: [prediction, { type: 'array', items: prediction }],
    },
    400: failure(
      'The body is not JSON in UTF-8, is not of this shape, names an unknown intent, or comes with a query parameter',
    ),
    ...unauthorised,
    413: failure(`The body is over ${LIMITS.bodyBytes} bytes, or has over ${LIMITS.textsPerRequest} texts`),
    415: failure('The body is compressed'),
    500: failure('The model failed'),
    503: failure('Too many texts are waiting, no worker runs, or the server is shutting down'),
  },
};

export const feedbackSchema = {
  summary: "Add a text's right intent to the sheet of --answers",
  body: {
    type: 'object',
    additionalProperties: false,
    required: ['text', 'label'],
    properties: {
      text,
      label: {
        anyOf: [{ type: 'null' }, { ...text, maxLength: LIMITS.nameCharacters }],
        description: 'An intent, or out_of_scope or null for none',
      },
      id: { ...id, description: 'Your own name for the request, which goes into a column of the sheet' },
    },
  },
  response: {
    200: {
      description: 'The answer, as it is now on disk',
      type: 'object',
      properties: { text, label: text, isNewIntent: { type: 'boolean' } },
    },
    400: failure('The body is not of this shape, its text is empty, or its label looks like a slip'),
    ...unauthorised,
    404: failure('The server was started without --answers'),
    500: failure('The sheet could not be written'),
    503: failure('Too many answers are waiting'),
    507: failure(`The sheet is over ${LIMITS.sheetBytes} bytes`),
  },
};

const rasaIntent = { name: text, confidence: number };

export const rasaParseSchema = {
  summary: "Parse a message as Rasa's server does, with nlu_fallback for a rejection",
  querystring: { type: 'object', additionalProperties: false, properties: { token: text } },
  body: { type: 'object', required: ['text'], properties: { text, token: orNull('string', 'The API key') } },
  response: {
    ...predictSchema.response,
    200: {
      description: 'The parsed message',
      type: 'object',
      properties: {
        text,
        intent: { type: 'object', properties: rasaIntent },
        entities: listOf({ entity: text, start: integer, end: integer, value: {}, extractor: text }),
        intent_ranking: listOf(rasaIntent),
        response_selector: { type: 'object', description: 'Only for an intent such as faq/hours' },
      },
    },
  },
};

const modelFields = {
  method: text,
  falseReject: orNull(
    'number',
    "The share of its calibration texts that it turns away, which holds for traffic only once they are labelled traffic. Null where the method's own boundary decides",
  ),
  checksum: { ...text, description: 'The SHA-256 of the model file that answers' },
};
const health = {
  type: 'object',
  properties: {
    status: { ...text, enum: ['ok', 'down', 'stopping'] },
    ...modelFields,
    intents: integer,
    backend: text,
    loadedAt: { ...text, format: 'date-time' },
    failedReload: {
      ...orNull(
        'object',
        'Why the file, as it is now, is not what answers. The cause is told only to a holder of the API key.',
      ),
      properties: { time: { ...text, format: 'date-time' }, message: text },
    },
    workers: { ...integer, description: 'How many are ready' },
  },
};

export const healthSchema = {
  summary: 'Whether the server is up, and which model it has',
  security: [],
  response: {
    200: { description: 'It is up', ...health },
    503: { description: 'It cannot start a worker, or it is shutting down', ...health },
  },
};

export const modelSchema = {
  summary: 'The intents that the model knows',
  response: {
    200: {
      description: 'The model that answers',
      type: 'object',
      properties: {
        ...modelFields,
        calibrationTexts: { ...integer, description: 'How many texts its threshold comes from' },
        aim: { description: 'What its threshold is set for' },
        threshold: { type: 'object', additionalProperties: true, description: 'What its threshold was set from' },
        builtFrom: {
          ...listOf({ file: text, checksum: text }),
          ...orNull('array', 'The files that "ood build" made it from, each with its SHA-256'),
        },
        intents: listOf({ label: text, example: { ...text, description: 'Only with --show-examples' } }),
      },
    },
    ...unauthorised,
  },
};

export const metricsSchema = {
  summary: 'Figures for Prometheus',
  response: {
    200: { description: "Prometheus's text format", content: { 'text/plain': { schema: text } } },
    ...unauthorised,
  },
};
