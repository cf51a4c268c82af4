import { intentName, userText } from './format.ts';
import { type Content, html } from './html.ts';
import { htmlTable } from './html-table.ts';
import type { Detail, Section } from './section.ts';

type Mistake = Detail['mistakes'][number];

const METHODS = 20;
const WORDS = 40;
/** A share of this size gets the strongest colour. */
const FULL_SHARE = 6;

export function methodMistakes({ methods }: Section): Content {
  const shown = methods.slice(0, METHODS).filter(({ detail }) => detail.mistakes.length > 0);
  if (shown.length === 0) return false;
  const intent = (label: string | null): Content => (label === null ? html`<i>out of scope</i>` : intentName(label));
  const tables = shown.map(({ name, seed, detail }, rank) => {
    const table = htmlTable<Mistake>({
      caption: `${name}, seed ${seed}`,
      rows: detail.mistakes,
      columns: [
        {
          heading: 'Text',
          kind: 'text',
          cell: ({ text, words }) => (words?.length ? withShares(words) : userText(text)),
        },
        { heading: 'Truth', cell: ({ truth }) => intent(truth) },
        { heading: 'Answer', cell: ({ answer }) => intent(answer) },
      ],
    });
    return html`<details${rank === 0 && html` open`}><summary>${name}</summary>${table}</details>`;
  });
  const hasShares = shown.some(({ detail }) => detail.mistakes[0].words);
  const key =
    hasShares && ' Where a word has a number, that is its share of the score: a high one pushes towards rejection.';
  return html`<h3>Worst mistakes</h3><p>The wrong answers that each method was surest of.${key}</p>${tables}`;
}

function withShares(words: NonNullable<Mistake['words']>): Content {
  const marked = words.slice(0, WORDS).map(({ word, share }) => {
    const colour = share > 0 ? 'var(--out-of-scope)' : 'var(--in-scope)';
    const strength = Math.round(40 * Math.min(1, Math.abs(share) / FULL_SHARE));
    const style = `background: color-mix(in srgb, ${colour} ${strength}%, transparent)`;
    return html`<span class="word" style="${style}">${word === null ? html`<i>end</i>` : userText(word)}<small>${share.toFixed(1).replace('-', '−')}</small></span> `;
  });
  return [marked, words.length > WORDS && '…'];
}
