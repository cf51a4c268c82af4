import type { Model } from '@ood/classifier';
import type { SheetRow } from '@ood/review';
import { lookalike, OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { IntentView } from './messages.ts';

/** The model's own intents. */
export function knownIntents({ labels, examples }: Model): IntentView[] {
  const samples = new Map(examples?.toReversed().map(({ text, label }) => [label, text]));
  return labels.map((label) => ({ label, sample: samples.get(label) ?? '', newExamples: null, resembles: null }));
}

/** Those that only the answers have. Their labels must be plain. */
export function newIntents(model: Model, answers: readonly SheetRow[]): IntentView[] {
  const known = [...model.labels, OUT_OF_SCOPE];
  return [...new Set(answers.map(({ label }) => label))]
    .filter((label) => !known.includes(label))
    .map((label) => {
      const own = answers.filter((answer) => answer.label === label);
      return { label, sample: own[0].text, newExamples: own.length, resembles: lookalike(label, known) ?? null };
    });
}
