import { intentName } from './format.ts';
import { type Html, html } from './html.ts';
import type { Mistakes } from './mistakes.ts';

/** An intent's name, which leads to its mistakes if it has any. */
export function intentLink(label: string, { byIntent }: Mistakes): Html {
  const found = byIntent.get(label);
  return found ? html`<a href="#${found.id}">${intentName(label)}</a>` : intentName(label);
}
