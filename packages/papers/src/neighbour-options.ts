import { METRICS, type Metric } from '@ood/detectors';
import { whole } from '@ood/models/method';
import { z } from 'zod';

export const neighbourOptions = (neighbours: number, metric: Metric) => ({
  neighbours: whole(neighbours, 1, 1000, 'How many nearest rows count'),
  metric: z
    .enum(METRICS)
    .default(metric)
    .describe(`The distance between features: ${METRICS.join(', ')}`),
});
