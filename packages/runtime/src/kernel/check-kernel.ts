import {
  all,
  between,
  boolean,
  finite,
  isRecord,
  listOf,
  oneOf,
  optional,
  orNull,
  type Rule,
  rule,
  shape,
  string,
  strings,
  whole,
} from '../checks/rules.ts';
import type { PackedTable, PackedTransformer } from '../encoder/packed-encoder.ts';
import { type Example, ORIGINS } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { byteMatrix, bytes, matrix, numbers } from '../file/array-rules.ts';
import type { Lexicon } from '../head/features.ts';
import type { InvertedIndex } from '../head/inverted-index.ts';
import type { Head, Regression } from '../head/score-head.ts';
import { sum } from '../math/vector.ts';
import { readerRule } from '../reader/check-reader.ts';
import { slotsRule } from '../slots/check-slots.ts';
import type { KeptExamples, KernelState } from './kernel-state.ts';

const keys = numbers(Int32Array, { least: 0, ascending: true });
const rowsBelow = (rows: number, length?: number): Rule => numbers(Int32Array, { least: 0, most: rows - 1, length });
/** A rule that reads fields which earlier rules have checked. */
const then =
  (ruleOf: () => Rule): Rule =>
  (value, name) =>
    ruleOf()(value, name);

const headRule = (intents: number): Rule =>
  shape<Head>((head) => ({
    stretch: then(() => matrix(head.stretch?.columns)),
    lexicon: shape<Lexicon>((own) => ({
      keys,
      weights: then(() => numbers(Float32Array, { length: own.keys.length, least: 0 })),
      unseen: between(0),
      share: between(0, 1),
      frequent: keys,
    })),
    dense: then(() =>
      (Object.hasOwn(head.dense ?? {}, 'bytes') ? byteMatrix : matrix)(
        undefined,
        head.stretch.columns + head.lexicon.frequent.length,
      ),
    ),
    sparse: shape<InvertedIndex>((own) => ({
      keys,
      rows: then(() => rowsBelow(head.dense.rows)),
      values: then(() => numbers(Float32Array, { length: own.rows.length })),
      starts: then(() =>
        numbers(Int32Array, { length: own.keys.length + 1, least: 0, most: own.rows.length, ascending: true }),
      ),
    })),
    sharpness: between(0.1, 50),
    regressions: all(
      listOf(
        shape<Regression>((own) => ({
          classes: listOf(whole(0, intents - 1)),
          rows: then(() => rowsBelow(head.dense.rows)),
          coefficients: then(() => matrix(own.rows.length, own.classes.length)),
        })),
      ),
      rule('one for each intent', (own: Regression[]) => {
        const classes = own.flatMap((regression) => regression.classes);
        return classes.length === intents && new Set(classes).size === intents;
      }),
    ),
    classSizes: all(
      listOf(whole(1), intents),
      rule('within the rows', (sizes: number[]) => sum(sizes) <= head.dense.rows),
    ),
    discounts: then(() => numbers(Float32Array, { length: sum(head.classSizes) })),
    neighbourCounts: all(
      listOf(whole(1), intents),
      rule("within each intent's rows", (counts: number[]) =>
        counts.every((count, at) => count <= head.classSizes[at]),
      ),
    ),
    neighbourWeight: between(0),
    classOffsets: listOf(finite, intents),
    hiddenRows: then(() => rowsBelow(head.discounts.length)),
    negatives: then(() =>
      orNull(shape({ rows: whole(1, head.dense.rows - head.discounts.length), weight: between(0) })),
    ),
  }));

const examplesRule = (labels: readonly string[], { classSizes, discounts, hiddenRows }: Head): Rule =>
  shape<KeptExamples>(({ rows }) => ({
    rows: listOf(
      shape<Example>({
        slots: optional(listOf(shape({ name: string, start: whole(0), end: whole(1) }))),
        text: string,
        label: oneOf(OUT_OF_SCOPE, ...labels),
        origin: optional(oneOf(...ORIGINS)),
        by: optional(string),
      }),
    ),
    ofHeadRow: all(
      numbers(Int32Array, { length: discounts.length }),
      rule("an example of each row's intent", (places: Int32Array) => {
        const hidden = new Set(hiddenRows);
        const labelOfRow = classSizes.flatMap((size, label) => Array(size).fill(labels[label]));
        return places.every((place, row) => hidden.has(row) || rows[place]?.label === labelOfRow[row]);
      }),
    ),
  }));

const tableRule = (size: number): Rule =>
  shape<PackedTable>((own) => ({
    kind: oneOf('table'),
    tokenizer: string,
    maxTokens: between(1),
    scales: bytes,
    values: then(() => numbers(Uint8Array, { length: (size * own.scales.length) / Float32Array.BYTES_PER_ELEMENT })),
  }));

const transformerRule = shape<PackedTransformer>({
  kind: oneOf('transformer'),
  tokenizer: string,
  graph: bytes,
  maxTokens: whole(2),
  ...{ runsAlone: boolean, trims: boolean, lowerCase: boolean, poolsPrompt: boolean, prompt: string },
  poolings: all(strings, listOf(oneOf('first', 'last', 'max', 'mean', 'mean-by-root', 'mean-by-position'))),
  layers: listOf(shape({ kind: oneOf('normalise', 'dense') })),
});

export const kernelRule = (labels: readonly string[]): Rule =>
  shape<KernelState>(({ head, packedEncoder }) => ({
    encoder: rule('an object', isRecord),
    tunedOn: numbers(Int32Array, { ascending: true }),
    head: headRule(labels.length),
    packedEncoder: then(() => orNull(packedEncoder?.kind === 'table' ? tableRule(head.stretch.rows) : transformerRule)),
    reader: then(() => orNull(readerRule(labels.length, head.stretch.rows))),
    slots: then(() => orNull(slotsRule(labels.length, head.stretch.rows))),
    examples: then(() => orNull(examplesRule(labels, head))),
  }));
