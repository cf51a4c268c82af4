import { OUT_OF_SCOPE, readLabels, textKey } from '@ood/runtime/examples';
import type { FastifyInstance } from 'fastify';
import type { FeedbackSheet } from '../feedback-sheet.ts';
import type { LiveModel } from '../live-model.ts';
import { Refusal } from '../refusal.ts';
import { feedbackSchema } from './schemas.ts';

interface Body {
  text: string;
  label: string | null;
  id?: string | number;
}

export function addFeedback(app: FastifyInstance, model: LiveModel, sheet: FeedbackSheet | undefined): void {
  async function requireSheet(): Promise<void> {
    if (!sheet) throw new Refusal(404, 'This server keeps no answers. Start it with --answers and a sheet.');
  }
  const config = {
    usage: 'Send {"text": "…", "label": "…"}.',
    apology: "The answer was not kept. The server's log has the cause.",
  };

  app.post<{ Body: Body }>(
    '/feedback',
    { schema: feedbackSchema, config, onRequest: requireSheet },
    async ({ body }) => {
      if (textKey(body.text) === '') throw new Refusal(400, 'An answer needs a text.');
      const intents = model.current.intents.map(({ label }) => label);
      const label = readLabel(body.label?.trim() ?? OUT_OF_SCOPE, intents);
      const text = await sheet?.add({ ...body, label });
      return { text, label, isNewIntent: label !== OUT_OF_SCOPE && !intents.includes(label) };
    },
  );
}

/** A label that would stop the next build is refused now, while its sender can still mend it. */
function readLabel(given: string, intents: readonly string[]): string {
  function onSlip(label: string, meant?: string): never {
    const advice = meant ? `Did you mean ${JSON.stringify(meant)}?` : `Send an intent, or ${OUT_OF_SCOPE}.`;
    throw new Refusal(400, `${JSON.stringify(label)} is no intent. ${advice}`);
  }
  if (textKey(given) === '' || /\p{Cc}/u.test(given)) onSlip(given);
  return readLabels([{ text: '', label: given }], { among: 'answers', intents, onSlip })[0].label;
}
