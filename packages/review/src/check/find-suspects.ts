import type { LeftOutExample } from '@ood/classifier/internal';
import { argMax } from '@ood/engine';
import { median } from '../median.ts';

export interface Doubted {
  example: LeftOutExample;
  suggested: string;
  gap: number;
}

/** The least gap, in units of the lead that a rightly named example typically has. */
const LEAST_GAP = 0.25;

/**
 * The examples whose own intent scores well below the best one when they are left out, the widest gap first. An
 * out-of-scope example is doubted when it scores above most of an intent's own.
 */
export function findSuspects(leftOut: readonly LeftOutExample[], labels: readonly string[]): Doubted[] {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const right = leftOut.filter(({ label, classScores }) => labels[argMax(classScores)] === label);
  if (right.length === 0) return [];
  const typicalScore = median(right.map(({ classScores }) => classScores[argMax(classScores)]));
  const typicalLead = median(right.map(({ classScores }) => leadOf(classScores)));
  return leftOut
    .map((example) => {
      const { label, classScores } = example;
      const best = argMax(classScores);
      const own = label === null ? typicalScore - LEAST_GAP * typicalLead : classScores[indexOf.get(label) as number];
      return { example, suggested: labels[best], gap: classScores[best] - own };
    })
    .filter(({ gap }) => gap > LEAST_GAP * typicalLead)
    .sort((a, b) => b.gap - a.gap);
}

function leadOf(scores: ArrayLike<number>): number {
  const sorted = Float64Array.from(scores).sort();
  return sorted[sorted.length - 1] - sorted[sorted.length - 2];
}
