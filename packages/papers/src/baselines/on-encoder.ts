import { energy, mahalanobis, nearestNeighbour } from '@ood/detectors';
import type { Method } from '@ood/models/method';
import { join } from '../join.ts';
import { neighbourOptions } from '../neighbour-options.ts';
import { embedding, linearProbe } from './embedding.ts';

/** Three baselines on the default method's frozen encoder. */
export const onEncoder: Method[] = [
  join({
    name: 'mahalanobis',
    summary: "The Mahalanobis distance of the encoder's vector from the nearest class",
    model: embedding,
    detector: mahalanobis,
  }),
  join({
    name: 'knn',
    summary: "The distance of the encoder's vector from the nearest example",
    model: embedding,
    options: neighbourOptions(1, 'cosine'),
    detector: nearestNeighbour,
    keepsExamples: true,
  }),
  join({
    name: 'energy',
    summary: "The energy of a logistic regression on the encoder's vector",
    model: linearProbe,
    detector: energy,
  }),
];
