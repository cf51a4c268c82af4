import { percent } from '../percent.ts';
import { count, intentName, userText } from './format.ts';
import { type Content, html } from './html.ts';
import { type Column, htmlTable } from './html-table.ts';
import { pageShell } from './page-shell.ts';

interface Placed {
  text: string;
  label: string;
  file: string | null;
  line: number | null;
}

/** A title, and what `check` of `@ood/review` returns. */
export interface CheckPageInput {
  title: string;
  examples: number;
  metrics: { accuracy: number | null };
  intents: { label: string; examples: number; accuracy: number | null }[];
  suspects: (Placed & { suggested: string; doubt: 'misspelt' | 'strong' | 'weak' })[];
  overlaps: { labels: [string, string]; mixedUp: number; examples: number; rows: Placed[]; advice: string }[];
  duplicates: { rows: Placed[]; advice: string }[];
  leanings?: { label: string; word: string; having: number; examples: number; advice: string }[];
  thin: { label: string; examples: number; advice: string }[];
}

const SHOWN = { rows: 500, sets: 50 };

const LABEL: Column<{ label: string }> = { heading: 'Label', cell: ({ label }) => intentName(label) };
const TEXT: Column<Placed> = { heading: 'Text', kind: 'text', cell: ({ text }) => userText(text) };
const PLACE: Column<Placed> = {
  heading: 'Where',
  cell: ({ file, line }) => file !== null && intentName(line === null ? file : `${file}, line ${line}`),
};
const EXAMPLES: Column<{ examples: number }> = {
  heading: 'Examples',
  kind: 'number',
  cell: (own) => count(own.examples),
};

/**
 * One HTML page on what to mend in a set of examples. It needs no network and no script, and quotes some of their texts.
 *
 * @example
 * checkPage({ title: 'intents.csv', ...(await check(examples)) });
 */
export function checkPage({
  title,
  examples,
  metrics,
  intents,
  suspects,
  overlaps,
  duplicates,
  leanings = [],
  thin,
}: CheckPageInput): string {
  const [misspelt, strong, weak] = ['misspelt', 'strong', 'weak'].map((doubt) =>
    suspects.filter((own) => own.doubt === doubt),
  );
  const cards = [
    ['Left-out accuracy', percent(metrics.accuracy), 'expect less on real traffic'],
    [
      'Probably mislabelled',
      count(misspelt.length + strong.length),
      `rows, beside ${count(weak.length, 'weaker doubt')}`,
    ],
    ['Duplicates', count(duplicates.length), 'texts under different labels'],
    ['Overlaps', count(overlaps.length), 'pairs of intents that get mixed up'],
  ];
  return pageShell(title, [
    html`<p class="muted">${count(examples, 'example')} of ${count(intents.length, 'intent')}. Each was scored by a model that was trained without it.</p>
<dl class="figures">${cards.map(([name, value, hint]) => html`<div><dt>${name}</dt><dd>${value}</dd><dd class="muted">${hint}</dd></div>`)}</dl>`,
    [suspects, overlaps, duplicates, leanings, thin].every(({ length }) => length === 0) &&
      html`<p>Nothing to mend.</p>`,
    section('Misspelt labels', misspelt, SHOWN.rows, (rows) =>
      suspectTable(rows, 'Each is an edit or two from a common label', 'Rename it to'),
    ),
    section('Probably mislabelled', strong, SHOWN.rows, (rows) => [
      html`<p>Move each to the intent that it means. Where the label is right, add more examples like it.</p>`,
      suspectTable(rows, 'The likeliest first', 'Looks like'),
    ]),
    section('Weaker doubts', weak, SHOWN.rows, (rows) =>
      suspectTable(rows, 'Many of these are labelled rightly, and only unusual', 'Looks like'),
    ),
    section('The same or nearly, under different labels', duplicates, SHOWN.sets, (sets) =>
      sets.map(({ rows, advice }) =>
        htmlTable<Placed>({ caption: advice, rows: rows.slice(0, SHOWN.sets), columns: [TEXT, LABEL, PLACE] }),
      ),
    ),
    section('Intents that overlap', overlaps, SHOWN.sets, (pairs) =>
      pairs.map(
        ({
          labels: [a, b],
          mixedUp,
          examples: both,
          rows,
          advice,
        }) => html`<h3>${intentName(a)} and ${intentName(b)}</h3>
<p>${count(mixedUp)} of their ${count(both)} examples are taken for the other one. ${advice}</p>
${htmlTable<Placed>({ caption: 'Some of them', rows, columns: [TEXT, LABEL, PLACE] })}`,
      ),
    ),
    section('Words that an intent leans on', leanings, SHOWN.rows, (rows) =>
      htmlTable({
        caption: "Names and numbers that no other intent's examples have",
        rows,
        columns: [
          LABEL,
          {
            heading: 'Examples with it',
            kind: 'number',
            cell: ({ having, examples }) => `${count(having)} of ${count(examples)}`,
          },
          { heading: 'What to do', kind: 'text', cell: ({ advice }) => advice },
        ],
      }),
    ),
    section('Intents with too few examples', thin, SHOWN.rows, (rows) =>
      htmlTable({
        caption: 'The thinnest first',
        rows,
        columns: [LABEL, EXAMPLES, { heading: 'What to do', kind: 'text', cell: ({ advice }) => advice }],
      }),
    ),
    section('All intents', intents, Infinity, (rows) =>
      htmlTable({
        caption: 'The weakest first',
        rows,
        columns: [
          { ...LABEL, kind: 'name' },
          EXAMPLES,
          { heading: 'Accuracy', kind: 'number', cell: ({ accuracy }) => percent(accuracy) },
        ],
      }),
    ),
  ]);
}

function suspectTable(rows: CheckPageInput['suspects'], caption: string, heading: string): Content {
  return htmlTable({
    caption,
    rows,
    columns: [TEXT, LABEL, { heading, cell: ({ suggested }) => intentName(suggested) }, PLACE],
  });
}

function section<Finding>(
  heading: string,
  findings: Finding[],
  most: number,
  show: (shown: Finding[]) => Content,
): Content {
  const rest =
    findings.length > most && html`<p class="muted">And ${count(findings.length - most)} more, which --json lists.</p>`;
  return findings.length > 0 && html`<h2>${heading}</h2>${show(findings.slice(0, most))}${rest}`;
}
