import { isAmong, type NamedSpan, slotFigures } from '@ood/metrics/evaluation';
import { percent } from '../percent.ts';
import type { EvaluationRow } from './evaluation-input.ts';
import { count, intentName, userText } from './format.ts';
import { type Content, html } from './html.ts';
import { htmlTable } from './html-table.ts';

const MISTAKES_SHOWN = 200;
/** A longer text is cut and left unmarked, so that the page stays small. */
const LONGEST_MARKED = 400;

/** A user's text with each span marked and named. */
function markedText(text: string, spans: readonly NamedSpan[] = []): Content {
  if (spans.length === 0 || text.length > LONGEST_MARKED) return userText(text);
  const parts = spans.map(
    ({ name, start, end }, at) =>
      html`${text.slice(spans[at - 1]?.end ?? 0, start)}<mark>${text.slice(start, end)} <small>${name}</small></mark>`,
  );
  return html`<bdi>${parts}${text.slice(spans[spans.length - 1].end)}</bdi>`;
}

export function slotsSection(all: readonly EvaluationRow[]): Content {
  const rows = all.filter(({ truth }) => truth !== null);
  const { slotF1, slots } = slotFigures(rows);
  if (slotF1 === null) return false;
  const wrong = rows.filter(
    ({ slots: found = [], marked = [] }) =>
      found.length !== marked.length || !found.every((span) => isAmong(span, marked)),
  );
  return [
    html`<p>The F1 of all slots is ${percent(slotF1)}. A span is right only if its name and both its ends are as the file marks them.</p>`,
    htmlTable({
      caption: 'Slots, the weakest first',
      rows: slots.toSorted((a, b) => a.f1 - b.f1),
      columns: [
        { heading: 'Slot', kind: 'name', cell: ({ label }) => intentName(label) },
        { heading: 'Marks', kind: 'number', cell: ({ support }) => count(support) },
        { heading: 'Precision', kind: 'number', cell: ({ precision }) => percent(precision) },
        { heading: 'Recall', kind: 'number', cell: ({ recall }) => percent(recall) },
        { heading: 'F1', kind: 'number', cell: ({ f1 }) => percent(f1) },
      ],
    }),
    wrong.length > 0 &&
      htmlTable({
        caption: `${count(wrong.length, 'text')} with a wrong slot${wrong.length > MISTAKES_SHOWN ? `: the first ${MISTAKES_SHOWN}` : ''}`,
        rows: wrong.slice(0, MISTAKES_SHOWN),
        columns: [
          { heading: 'Marked', kind: 'text', cell: ({ text, marked }) => markedText(text, marked) },
          { heading: 'Found', kind: 'text', cell: ({ text, slots: found }) => markedText(text, found) },
        ],
      }),
  ];
}
