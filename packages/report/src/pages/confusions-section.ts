import type { EvaluationRow } from './evaluation.ts';
import { count, intentName, userText } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { type Confusion, findConfusions, type Mistakes } from './mistakes.ts';

const SHOWN = 10;

const INTENT: Column<Confusion> = { heading: 'Intent', cell: ({ example }) => intentName(example.truth ?? '') };
const TAKEN_FOR: Column<Confusion> = { heading: 'Taken for', cell: ({ example }) => intentName(example.label ?? '') };

/** Lists in place of a matrix, which nobody can read at 150 intents. Apart, so that no kind crowds out another. */
export function confusionsSection({ mixedUp, letIn, turnedAway }: Mistakes): Content {
  const tables = [
    confusionTable('Intents taken for each other', mixedUp, [INTENT, TAKEN_FOR]),
    confusionTable('Intents that draw in out-of-scope texts', letIn, [TAKEN_FOR]),
    confusionTable('Intents that are turned away', turnedAway, [INTENT]),
  ];
  return tables.some(Boolean) && html`<h2>Confusions</h2>${tables}`;
}

function confusionTable(name: string, mistakes: EvaluationRow[], columns: Column<Confusion>[]): Content {
  if (mistakes.length === 0) return false;
  const confusions = findConfusions(mistakes);
  return htmlTable<Confusion>({
    caption: confusions.length > SHOWN ? `${name} (the ${SHOWN} most frequent of ${count(confusions.length)})` : name,
    rows: confusions.slice(0, SHOWN),
    columns: [
      ...columns,
      { heading: 'Rows', kind: 'number', cell: ({ rows }) => count(rows) },
      { heading: 'Example', kind: 'text', cell: ({ example }) => userText(example.text) },
    ],
  });
}
