import type { FastifyInstance } from 'fastify';
import type { Actions, Status } from './messages.ts';
import type { Session, SessionParts } from './session.ts';

const TEXT = { type: 'string', pattern: '\\S' };
const FLAG = { type: 'boolean' };
const LABEL = { ...TEXT, maxLength: 200, not: { pattern: '\\p{Cc}' } };

/** The fields of each body that it must have, and those that it may. */
const FIELDS: Record<keyof Actions, [required?: object, optional?: object]> = {
  view: [],
  answer: [
    { texts: { type: 'array', items: TEXT, minItems: 1 }, label: LABEL },
    { picked: { enum: ['group', 'suspect'] }, isMeant: FLAG },
  ],
  takeBack: [{ text: TEXT }],
  skip: [{ text: TEXT }],
  undo: [],
  nextRound: [],
  groups: [{}, { again: FLAG, all: FLAG }],
  check: [],
  preview: [],
  save: [],
};

export function addActions(app: FastifyInstance, session: Session, { sheet, learner }: SessionParts): void {
  app.get('/api/status', async (): Promise<Status> => ({ work: learner.work }));
  for (const name of Object.keys(FIELDS) as (keyof Actions)[]) {
    const [required = {}, optional = {}] = FIELDS[name];
    const body = {
      type: 'object',
      properties: { ...required, ...optional },
      required: Object.keys(required),
      additionalProperties: false,
    };
    app.post(`/api/${name}`, { schema: { body } }, async (request) => {
      await sheet.refresh();
      const result = name === 'view' ? null : await session[name](request.body as never);
      return { result, view: session.view() };
    });
  }
}
