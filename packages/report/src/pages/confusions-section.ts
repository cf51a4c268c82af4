import type { EvaluationRow } from './evaluation-input.ts';
import { count, userText } from './format.ts';
import type { Content } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { intentLink } from './intent-link.ts';
import { findConfusions, type Mistakes, type Tally } from './mistakes.ts';

const SHOWN = 10;

/** Lists in place of a matrix, which nobody can read at 150 intents. Apart, so that no kind crowds out another. */
export function confusionsSection(mistakes: Mistakes): Content {
  const column = (heading: string, field: 'truth' | 'label'): Column<Tally> => ({
    heading,
    cell: ({ example }) => intentLink(example[field] ?? '', mistakes),
  });
  const [intent, takenFor] = [column('Intent', 'truth'), column('Taken for', 'label')];
  const mixedUp = mistakes.answered.filter(({ truth }) => truth !== null);
  const letIn = mistakes.answered.filter(({ truth }) => truth === null);
  const tables = [
    confusionTable('Intents taken for each other', mixedUp, [intent, takenFor]),
    confusionTable('Intents that draw in out-of-scope texts', letIn, [takenFor]),
    confusionTable('Intents that are turned away', mistakes.turnedAway, [intent]),
  ];
  return tables.some(Boolean) && tables;
}

function confusionTable(name: string, mistakes: EvaluationRow[], columns: Column<Tally>[]): Content {
  if (mistakes.length === 0) return false;
  const confusions = findConfusions(mistakes);
  return htmlTable<Tally>({
    caption: confusions.length > SHOWN ? `${name} (the ${SHOWN} most frequent of ${count(confusions.length)})` : name,
    rows: confusions.slice(0, SHOWN),
    columns: [
      ...columns,
      { heading: 'Rows', kind: 'number', cell: ({ rows }) => count(rows) },
      { heading: 'Example', kind: 'text', cell: ({ example }) => userText(example.text) },
    ],
  });
}
