// score = −log(P(text) / P_background(text)), or −log P(text) where there is no background model
// Gangal et al. 2020, after Ren et al. 2019, "Likelihood Ratios for Out-of-Distribution Detection"
import { mapRows } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function likelihoodRatio(): Detector<null> {
  return defineDetector({
    reads: 'likelihoods',
    score: async (_, likelihoods) => ({ scores: mapRows(likelihoods, ([main, background = 0]) => background - main) }),
  });
}
