import { BECAUSE_WORDS } from '../because-words.ts';
import type { EvaluationRow } from './evaluation-input.ts';
import { count, intentName, userText } from './format.ts';
import { type Content, type Html, html } from './html.ts';
import { htmlTable } from './html-table.ts';
import { intentLink } from './intent-link.ts';
import { type IntentMistakes, type Mistakes, type Tally, tally } from './mistakes.ts';

const SUREST = 10;

export function mistakesSection(mistakes: Mistakes, labelFree: boolean): Content {
  const { answered, turnedAway, byIntent } = mistakes;
  const total = answered.length + turnedAway.length;
  if (total === 0) return html`<p>None: every row was answered rightly.</p>`;
  const lead = html`<p>All ${count(total)} are here: ${count(answered.length, 'wrong answer')}, and ${count(turnedAway.length, 'valid request')} turned away.
In each list the wrong answers come first, from the text that seemed most familiar. Some may be mistakes in the file’s labels.</p>`;
  if (labelFree) {
    return [
      lead,
      mistakeTable(`Out-of-scope texts accepted (${count(answered.length)})`, distinct(answered)),
      mistakeTable(`Valid requests turned away (${count(turnedAway.length)})`, distinct(turnedAway)),
    ];
  }
  const link = (label: string): Html => intentLink(label, mistakes);
  return [
    lead,
    total > SUREST && mistakeTable('The surest wrong answers', distinct(answered).slice(0, SUREST), link),
    Array.from(byIntent, ([label, found]) => intentMistakes(label, found, link)),
  ];
}

function intentMistakes(label: string, { id, rows, drawnIn }: IntentMistakes, link: (label: string) => Html): Html {
  const show = (other: string): Html => (other === label ? intentName(other) : link(other));
  return html`<section class="group"><h3 id="${id}">${intentName(label)}</h3>
${mistakeTable(count(rows.length, 'mistake'), distinct(rows), show)}
${mistakeTable(`Wrongly taken from other intents: ${count(drawnIn.length, 'text')}`, distinct(drawnIn), show)}
<p class="muted"><a href="#intents">Back to the intents</a></p></section>`;
}

/** Real traffic repeats itself, and one text should not fill a list. */
const distinct = (rows: readonly EvaluationRow[]): Tally[] => tally(rows, ['text', 'truth', 'lackedLabel', 'label']);

/** Without `showIntent`, the table names no intents. */
function mistakeTable(caption: string, rows: Tally[], showIntent?: (label: string) => Html): Content {
  if (rows.length === 0) return false;
  const named = (label: string | null, otherwise: string): Content =>
    label === null ? html`<i>${otherwise}</i>` : showIntent?.(label);
  return htmlTable<Tally>({
    caption,
    rows,
    columns: [
      {
        heading: 'Text',
        kind: 'text',
        cell: ({ example, rows }) => [userText(example.text), rows > 1 && html` <b class="muted">×${count(rows)}</b>`],
      },
      showIntent !== undefined && {
        heading: 'Should be',
        cell: ({ example: { truth, lackedLabel } }) =>
          lackedLabel === undefined
            ? named(truth, 'out of scope')
            : html`${intentName(lackedLabel)} <i>(not in the model)</i>`,
      },
      {
        heading: 'Answer',
        cell: ({ example: { label, reason, because } }) =>
          named(label, reason === 'accepted' ? reason : `none (${because ? BECAUSE_WORDS[because] : reason})`),
      },
      { heading: 'Familiarity', kind: 'number', cell: ({ example }) => example.familiarity?.toFixed(3) ?? '–' },
    ],
  });
}
