import type { FastifyInstance } from 'fastify';
import type { Actions } from './messages.ts';
import type { Session, SessionParts } from './session.ts';

const TEXT = { type: 'string', pattern: '\\S' };
const TEXTS = { type: 'array', items: TEXT, minItems: 1 };
const FLAG = { type: 'boolean' };
const LABEL = { ...TEXT, maxLength: 200, not: { pattern: '\\p{Cc}' } };

/** The fields of each body that it must have, and those that it may. */
const FIELDS: Record<keyof Actions, [required?: object, optional?: object]> = {
  view: [],
  answer: [
    { texts: TEXTS, label: LABEL },
    { picked: { enum: ['group', 'suspect'] }, isMeant: FLAG, replaces: TEXT },
  ],
  search: [{ query: LABEL }],
  outOfScopeLike: [{ label: LABEL }],
  takeBack: [{ text: TEXT }, { replaces: TEXT }],
  skip: [{ text: TEXT }],
  undo: [],
  nextRound: [],
  groups: [{}, { again: FLAG, all: FLAG }],
  tick: [{ texts: TEXTS, isTicked: FLAG }],
  check: [],
  preview: [],
  save: [],
};

export function addActions(app: FastifyInstance, session: Session, { sheet }: SessionParts): void {
  app.get('/api/status', async () => session.status());
  for (const name of Object.keys(FIELDS) as (keyof Actions)[]) {
    const [required = {}, optional = {}] = FIELDS[name];
    const body = {
      type: 'object',
      properties: { ...required, ...optional },
      required: Object.keys(required),
      additionalProperties: false,
    };
    app.post(`/api/${name}`, { schema: { body } }, async (request) => {
      const tab = String(request.headers['x-tab']);
      await sheet.refresh();
      const result = name === 'view' ? null : await session[name](request.body as never, tab);
      // Learning takes long enough for another program to write.
      await sheet.refresh();
      return { result, view: session.view(tab) };
    });
  }
}
