import { fillerOption, filterOption, sourcesOption } from '@ood/augment/options';
import type { Method } from '@ood/models/method';
import { boundaryMethod } from './boundary-method.ts';

const SPAN_REPLACEMENT = { fixed: {}, options: { ...sourcesOption(), ...fillerOption, ...filterOption } };

/** ADB, ODIST and its ablations. */
export const onTunedEncoder: Method[] = [
  boundaryMethod({
    name: 'adb',
    summary: 'A tuned BERT, and a ball with a learned radius around each class',
    rule: 'adb',
  }),
  boundaryMethod({
    name: 'odist',
    summary: 'As adb, with an added class of sentences that have a phrase replaced',
    shift: SPAN_REPLACEMENT,
    rule: 'odist',
  }),
  boundaryMethod({
    name: 'odist-no-boundary',
    summary: 'As odist, where only the added class rejects',
    shift: SPAN_REPLACEMENT,
  }),
  boundaryMethod({
    name: 'odist-no-filter',
    summary: 'As odist-no-boundary, keeping the sentences that contradict nothing',
    shift: { fixed: { filter: 'none' }, options: { ...sourcesOption(), ...fillerOption } },
  }),
  boundaryMethod({
    name: 'word-delete',
    summary: 'As odist-no-boundary, on sentences with half of their words deleted',
    shift: { fixed: { kind: 'word-delete' }, options: sourcesOption() },
  }),
  boundaryMethod({
    name: 'word-reorder',
    summary: 'As odist-no-boundary, on sentences with half of their words reordered',
    shift: { fixed: { kind: 'word-reorder' }, options: sourcesOption() },
  }),
];
