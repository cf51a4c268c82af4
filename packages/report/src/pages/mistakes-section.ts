import type { EvaluationRow } from './evaluation.ts';
import { count, intentName, userText } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import type { Mistakes } from './mistakes.ts';

const SHOWN = 10;

export function mistakesSection({ mixedUp, letIn, turnedAway }: Mistakes, hasLabels: boolean): Content {
  const intent = (heading: string, field: 'truth' | 'bestGuess'): Column<EvaluationRow> | false =>
    hasLabels && { heading, cell: (row) => intentName(row[field] ?? '–') };
  const tables = [
    mistakeTable('Out-of-scope texts accepted', letIn, [intent('Taken for', 'bestGuess')]),
    mistakeTable('Valid requests given the wrong intent', mixedUp, [
      intent('Intent', 'truth'),
      intent('Taken for', 'bestGuess'),
    ]),
    mistakeTable('Valid requests turned away', turnedAway, [
      intent('Intent', 'truth'),
      { heading: 'Reason', cell: (row) => row.reason },
    ]),
  ];
  const lead = tables.some(Boolean)
    ? 'The wrong answers that the model was surest of. Some may be mistakes in the file’s labels.'
    : 'None: every row was answered rightly.';
  return html`<h2>Worst mistakes</h2><p>${lead}</p>${tables}`;
}

function mistakeTable(name: string, mistakes: EvaluationRow[], columns: (Column<EvaluationRow> | false)[]): Content {
  if (mistakes.length === 0) return false;
  // Real traffic repeats itself, and one text should not fill the list.
  const distinct = new Map<string, EvaluationRow>();
  for (const row of mistakes) {
    if (distinct.size === SHOWN) break;
    if (!distinct.has(row.text)) distinct.set(row.text, row);
  }
  return htmlTable<EvaluationRow>({
    caption: `${name} (${distinct.size < mistakes.length ? `${distinct.size} of ` : ''}${count(mistakes.length)})`,
    rows: [...distinct.values()],
    columns: [
      { heading: 'Text', kind: 'text', cell: (row) => userText(row.text) },
      ...columns,
      { heading: 'Familiarity', kind: 'number', cell: (row) => row.familiarity?.toFixed(3) ?? '–' },
    ],
  });
}
