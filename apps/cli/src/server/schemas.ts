export const LIMITS = {
  bodyBytes: 1 << 20,
  textsPerRequest: 256,
  /** Past this many unanswered texts, a request is refused rather than kept waiting. */
  waitingTexts: 2048,
};

const [text, number] = [{ type: 'string' }, { type: 'number' }];
const listOf = (properties: object): object => ({ type: 'array', items: { type: 'object', properties } });
const failure = (description: string): object => ({
  description,
  type: 'object',
  properties: { statusCode: { type: 'integer' }, error: text, message: text },
});

const prediction = {
  type: 'object',
  required: ['text', 'label', 'bestGuess', 'reason', 'oodScore', 'familiarity', 'truncated', 'ranking'],
  properties: {
    text,
    label: { type: ['string', 'null'], description: 'The intent, or null when the text is rejected' },
    bestGuess: { type: ['string', 'null'], description: 'The likeliest intent, rejected or not' },
    reason: { type: 'string', enum: ['accepted', 'unfamiliar', 'ambiguous', 'empty'] },
    oodScore: { type: ['number', 'null'], description: 'Higher is more out of domain' },
    familiarity: { type: ['number', 'null'], description: 'Valid requests spread evenly from 0 to 1' },
    truncated: { type: 'boolean', description: 'Whether only the start of the text was read' },
    ranking: listOf({ label: text, score: number }),
    nearest: { ...listOf({ text, label: text, similarity: number }), description: 'Only with --show-examples' },
  },
};

export const predictSchema = {
  summary: 'Name the intent of a text, or of each of several',
  body: {
    type: 'object',
    description: 'Give either "text" or "texts".',
    additionalProperties: false,
    properties: {
      text,
      texts: { type: 'array', items: text, maxItems: LIMITS.textsPerRequest },
      falseReject: { ...number, minimum: 0, exclusiveMaximum: 1, description: "In place of the model's own" },
      margin: { ...number, minimum: 0, description: "In place of the model's own" },
    },
  },
  response: {
    200: {
      description: 'A prediction for "text", and an array of them for "texts"',
      anyOf: [prediction, { type: 'array', items: prediction }],
    },
    400: failure('The body is not JSON, or not of this shape'),
    413: failure(`The body is over ${LIMITS.bodyBytes} bytes, or has over ${LIMITS.textsPerRequest} texts`),
    503: failure('Too many texts are waiting, or the server is shutting down'),
  },
};

export const healthSchema = {
  summary: 'Whether the server is up, and which model it has',
  response: {
    200: {
      description: 'It is up',
      type: 'object',
      properties: {
        status: text,
        method: text,
        intents: { type: 'integer' },
        falseReject: { type: ['number', 'null'], description: "Null where the method's own boundary decides" },
        backend: text,
      },
    },
  },
};
