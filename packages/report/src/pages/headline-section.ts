import { percent } from '../percent.ts';
import type { PageFacts } from './evaluation-input.ts';
import { count, intentName, ratePercent } from './format.ts';
import { type Content, html } from './html.ts';
import { tally } from './mistakes.ts';

const LACKED_SHOWN = 20;

export function headlineSection(facts: PageFacts, method: string): Content {
  const { rows, labelFree, inScope, outOfScope, metrics, accuracy, intents, rate } = facts;
  const empty = rows.filter(({ oodScore }) => oodScore === null).length;
  const present = intents.filter(({ support }) => support > 0).length;
  const averaged =
    present < intents.length
      ? `the ${count(present)} of ${count(intents.length, 'intent')} that this file has rows for`
      : count(present, 'intent');
  const guessed = rows.filter((row) => row.truth !== null && row.bestGuess === row.truth).length;
  const outOf = (share: number | null, whole: number): string =>
    `${count(Math.round((share ?? 0) * whole))} of ${count(whole)}`;
  const allowed = rate === undefined ? '' : `; the rate allows ${ratePercent(rate)}`;
  const figures = [
    figure(
      'Accuracy',
      accuracy,
      `${outOf(accuracy, rows.length)} ${labelFree ? 'accepted or rejected' : 'answered'} rightly`,
    ),
    figure('Valid requests turned away', metrics.falseReject, outOf(metrics.falseReject, inScope) + allowed),
    figure('Out-of-scope caught', metrics.recallOpen, outOf(metrics.recallOpen, outOfScope)),
    figure('Out-of-scope F1', metrics.f1Open, `${percent(metrics.precisionOpen)} of rejections were right`),
    present > 0 && figure('Best guess right', guessed / inScope, 'of valid requests, before any are rejected'),
    figure('Intent F1', metrics.f1Present, `mean over ${averaged}`),
    figure('AUROC', metrics.auroc, 'how well the score separates; 50% is chance'),
    figure('FPR at 95% TPR', metrics.fpr95, 'valid requests lost to catch 95% of out-of-scope'),
  ];
  const notes = [
    lackedLabels(facts),
    outOfScope === 0 && 'No row is out of scope, so this cannot show how many such texts the model would catch.',
    inScope === 0 && 'No row is in scope, so this cannot show how many valid requests the model would turn away.',
    labelFree && 'This method names no intents: it only accepts or rejects.',
    empty > 0 && `${count(empty, 'empty text')}: counted as rejected, and left out of the histograms, AUROC and FPR.`,
  ];
  return html`<p class="muted">Method <b>${method}</b>, on ${count(rows.length, 'row')}: ${count(inScope)} in scope and ${count(outOfScope)} out of scope.</p>
<dl class="figures">${figures}</dl>
${notes.map((note) => note && html`<p>${note}</p>`)}`;
}

function lackedLabels({ rows }: PageFacts): Content {
  const lacked = tally(
    rows.filter(({ lackedLabel }) => lackedLabel !== undefined),
    ['lackedLabel'],
  ).sort((a, b) => b.rows - a.rows);
  const names = lacked
    .slice(0, LACKED_SHOWN)
    .map(
      ({ example, rows }, index) =>
        html`${index > 0 && ', '}${intentName(example.lackedLabel ?? '')} (${count(rows, 'row')})`,
    );
  const more = lacked.length > LACKED_SHOWN && ` and ${count(lacked.length - LACKED_SHOWN)} more`;
  return (
    lacked.length > 0 && html`The model lacks these labels of the file, so they count as out of scope: ${names}${more}.`
  );
}

function figure(name: string, share: number | null, hint: string): Content {
  return share !== null && html`<div><dt>${name}</dt><dd>${percent(share)}</dd><dd class="muted">${hint}</dd></div>`;
}
