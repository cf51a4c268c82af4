import type { EvaluatedRow, Model, PredictOptions } from '@ood/classifier';
import { handOffSavings, type Saving } from '@ood/metrics';
import { formatTable, percent } from '@ood/report';
import { clearancesOf } from '@ood/runtime/fallback';

/** Empty for a label-free method, which has no shortlist to hand over. */
export async function findSavings(model: Model, rows: EvaluatedRow[], options: PredictOptions): Promise<Saving[]> {
  if (model.labelFree) return [];
  const clearances = await clearancesOf(model, rows, options);
  return handOffSavings(
    rows.map(({ label, truth }, row) => ({ isRight: label === truth, clearance: clearances[row] })),
  );
}

export function describeSavings(savings: readonly Saving[]): string {
  if (savings.length < 2) return '';
  const table = formatTable({
    header: ['Handed over', 'Accuracy of the rest', 'At least (95%)', 'Mistakes handed over'],
    rows: savings.map(({ share, accuracy, lowerBound, mistakesHandedOver }) =>
      [share, accuracy, lowerBound, mistakesHandedOver ?? 0].map(percent),
    ),
    align: ['right', 'right', 'right', 'right'],
  });
  return `\n\nWith the most doubtful texts handed to a language model (--hand-off); the last row is all that are doubtful\n\n${table}`;
}
