import { formatTable, percent, plainText } from '@ood/report';
import type { Check, Suspect } from '@ood/review';

const SHOWN = 15;

const quoted = (text: string): string => `"${plainText(text.length > 100 ? `${text.slice(0, 100)}…` : text)}"`;
const row = ({ file, line, text, label }: Pick<Suspect, 'file' | 'line' | 'text' | 'label'>): string =>
  `${plainText(`${file}:${line}`)}  ${quoted(text)} is labelled ${plainText(label)}`;

export function checkText({
  examples,
  metrics,
  intents,
  suspects,
  overlaps,
  duplicates,
  leanings,
  thin,
}: Check): string {
  const size = `${examples} examples of ${intents.length} intents.`;
  const weakest = intents.filter(({ accuracy }) => accuracy !== null && accuracy < (metrics.accuracy ?? 0)).slice(0, 5);
  const doubted = (doubt: Suspect['doubt']): Suspect[] => suspects.filter((own) => own.doubt === doubt);
  const looksLike = (own: Suspect): string[] => [`${row(own)}, and looks like ${plainText(own.suggested)}`];
  const findings = [
    section('Misspelt labels', doubted('misspelt'), (own) => [`${row(own)}: rename it to ${plainText(own.suggested)}`]),
    section(
      'Probably mislabelled',
      doubted('strong'),
      looksLike,
      'Move each to the intent that it means. Where the label is right, add more examples like it.',
    ),
    section('Weaker doubts', doubted('weak'), looksLike, 'Many of these are labelled rightly, and only unusual.'),
    section('The same or nearly, under different labels', duplicates, ({ rows, advice }) => [
      ...rows.slice(0, 5).map(row),
      `  ${advice}`,
    ]),
    section('Intents that overlap', overlaps, ({ labels, mixedUp, examples: both, rows, advice }) => [
      `${plainText(labels.join(' and '))}: ${mixedUp} of ${both} are taken for the other, such as`,
      ...rows.map((own) => `  ${row(own)}`),
      `  ${advice}`,
    ]),
    section('Words that an intent leans on', leanings, (own) => [
      plainText(`${own.label} has "${own.word}" in ${own.having} of its ${own.examples} examples. ${own.advice}`),
    ]),
    section('Intents with too few examples', thin, (own) => [
      `${plainText(own.label)} has ${own.examples}. ${own.advice}`,
    ]),
  ].filter(Boolean);
  return [
    metrics.accuracy === null
      ? `${size} No intent has two different ones, so none can be left out to measure accuracy.`
      : `${size} Left out of training, ${percent(metrics.accuracy)} of them get the right intent. Expect less on real traffic.`,
    weakest.length > 0 &&
      formatTable({
        header: ['Weakest intents', 'Examples', 'Accuracy'],
        rows: weakest.map((own) => [own.label, String(own.examples), percent(own.accuracy as number)]),
        align: ['left', 'right', 'right'],
      }),
    ...(findings.length > 0 ? findings : ['Nothing to mend.']),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function section<Finding>(
  title: string,
  findings: Finding[],
  describe: (finding: Finding) => string[],
  advice?: string,
): string {
  if (findings.length === 0) return '';
  const lines = findings.slice(0, SHOWN).flatMap(describe);
  if (findings.length > SHOWN) lines.push(`And ${findings.length - SHOWN} more: see --report or --json.`);
  return [`${title} (${findings.length})${advice ? `. ${advice}` : ''}`, ...lines].join('\n  ');
}
