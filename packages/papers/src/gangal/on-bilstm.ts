import { entropy, localOutlierFactor, maxSoftmax, reverseKl } from '@ood/detectors';
import type { Method } from '@ood/models/method';
import { positive } from '@ood/models/method';
import { join } from '../join.ts';
import { neighbourOptions } from '../neighbour-options.ts';
import { bilstm, cosineBilstm } from './bilstm.ts';

const temperature = (fallback: number) => ({ temperature: positive(fallback, 'What the logits are divided by') });

/** The discriminative rows of Gangal et al. 2020. */
export const onBilstm: Method[] = [
  join({
    name: 'msp',
    summary: "The BiLSTM's greatest softmax probability",
    model: bilstm,
    options: temperature(1),
    detector: maxSoftmax,
  }),
  join({
    name: 'msp-t1000',
    summary: 'As msp, at temperature 1000',
    model: bilstm,
    options: temperature(1000),
    detector: maxSoftmax,
  }),
  join({
    name: 'kl-uniform',
    summary: "−KL(uniform ‖ the BiLSTM's softmax)",
    model: bilstm,
    detector: () => reverseKl({ from: 'uniform' }),
  }),
  join({
    name: 'kl-prior',
    summary: "−KL(label shares ‖ the BiLSTM's softmax)",
    model: bilstm,
    detector: () => reverseKl({ from: 'prior' }),
  }),
  join({ name: 'entropy', summary: "The entropy of the BiLSTM's softmax", model: bilstm, detector: entropy }),
  join({
    name: 'lof',
    summary: "Local outlier factor of the BiLSTM's features",
    model: bilstm,
    options: neighbourOptions(20, 'euclidean'),
    detector: localOutlierFactor,
  }),
  join({
    name: 'lof-lmcl',
    summary: 'As lof, on large-margin cosine features',
    model: cosineBilstm,
    options: neighbourOptions(20, 'euclidean'),
    detector: localOutlierFactor,
  }),
];
