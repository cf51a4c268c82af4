import { detectionMetrics } from '@ood/metrics';
import type { Evaluation } from './evaluation.ts';
import { count, percent, ratePercent } from './format.ts';
import { type Content, html } from './html.ts';

export function headlineSection(evaluation: Evaluation, method: string): Content {
  const { rows, scored, hasLabels, inScope, outOfScope, metrics, rate } = evaluation;
  const isOod = scored.map((row) => row.truth === null);
  const detection =
    new Set(isOod).size === 2 ? detectionMetrics({ scores: scored.map((row) => row.oodScore), isOod }) : undefined;
  const empty = rows.length - scored.length;
  const guessed = rows.filter((row) => row.truth !== null && row.bestGuess === row.truth).length;
  const byIntent = hasLabels && inScope > 0;
  const outOf = (share: number | undefined, whole: number): string =>
    `${count(Math.round((share ?? 0) * whole))} of ${count(whole)}`;
  const allowed = rate === undefined ? '' : `; the rate allows ${ratePercent(rate)}`;
  const figures = [
    figure(
      'Accuracy',
      metrics.accuracy,
      `${outOf(metrics.accuracy, rows.length)} ${hasLabels ? 'answered' : 'accepted or rejected'} rightly`,
    ),
    figure('Valid requests turned away', metrics.falseReject, outOf(metrics.falseReject, inScope) + allowed),
    figure('Out-of-scope caught', metrics.recallOpen, outOf(metrics.recallOpen, outOfScope)),
    figure('Out-of-scope F1', metrics.f1Open, `${percent(metrics.precisionOpen)} of rejections were right`),
    byIntent && figure('Best guess right', guessed / inScope, 'of valid requests, before any are rejected'),
    byIntent && figure('Intent F1', metrics.f1Known, `mean over ${count(metrics.perLabel.length, 'intent')}`),
    figure('AUROC', detection?.auroc, 'how well the score separates; 50% is chance'),
    figure('FPR at 95% TPR', detection?.fpr95, 'valid requests lost to catch 95% of out-of-scope'),
  ];
  const notes = [
    outOfScope === 0 && 'No row is out of scope, so this cannot show how many such texts the model would catch.',
    inScope === 0 && 'No row is in scope, so this cannot show how many valid requests the model would turn away.',
    !hasLabels && 'This method names no intents: it only accepts or rejects.',
    empty > 0 && `${count(empty, 'empty text')}: counted as rejected, and left out of the histograms, AUROC and FPR.`,
  ];
  return html`<p class="muted">Method <b>${method}</b>, on ${count(rows.length, 'row')}: ${count(inScope)} in scope and ${count(outOfScope)} out of scope.</p>
<dl class="figures">${figures}</dl>
${notes.map((note) => note && html`<p>${note}</p>`)}`;
}

function figure(name: string, share: number | undefined, hint: string): Content {
  return (
    share !== undefined && html`<div><dt>${name}</dt><dd>${percent(share)}</dd><dd class="muted">${hint}</dd></div>`
  );
}
