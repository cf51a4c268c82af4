// The only place that knows earlier formats. A migrated model answers as it did when it was stored.
import type { Example, Origin } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { fingerprints, textKey } from '../examples/text-key.ts';
import type { Head } from '../head/score-head.ts';
import type { KeptExamples, KernelState } from '../kernel/kernel-state.ts';
import type { ModelData } from '../model/model-data.ts';
import { scoreAtRate } from '../policy/familiarity.ts';
import type { Policy } from '../policy/policy.ts';
import type { ReaderData } from '../reader/reader.ts';

/** Format 1 has none of the optional fields, here and below. */
interface Format2 extends Pick<ModelData, 'method' | 'options' | 'labels' | 'state'> {
  rule: 'rate' | 'boundary';
  falseReject: number;
  margin: number;
  calibration: Float64Array;
  leastCalibration?: number;
  confidence?: number[];
  seed?: number;
  unknownLabels?: string[];
  calibrated?: boolean;
  /** `even` and `doubt` hold marks of the answers that were picked so. */
  notes?: { review?: { even: string[]; doubt: string[]; threshold: Pick<Policy['source'], 'from' | 'answers'> } };
}

interface Kernel2 extends Partial<Pick<KernelState, 'encoder' | 'packedEncoder' | 'reader'>> {
  head: Head & { nameRows?: Int32Array };
  examples?: { texts: (string | null)[]; labelOfRow: Int32Array; labels: string[]; negatives?: string[] };
}

interface Kernel1 extends Pick<Kernel2, 'examples'> {
  model: { encoder: unknown; kernel: Head };
}

/** What every model had unless it was given another rate, and so no choice of its owner's. */
const OLD_DEFAULT_RATE = 0.1;

export async function migrate(body: unknown, version: 1 | 2): Promise<ModelData> {
  const old = body as Format2;
  const { method, options, labels, seed = 0, unknownLabels = [] } = old;
  const state = method === 'kernel' ? await migrateKernel(old, version) : undefined;
  return {
    ...{ method, options, seed, labels, unknownLabels },
    state: state ?? old.state,
    policy: migratePolicy(old),
    trainedOn: fingerprints(state?.examples?.rows.map(({ text }) => text) ?? []),
    missed: null,
    log: null,
    descriptions: [],
    renamed: [],
    hasUnmarkedAnswers: old.notes !== undefined,
    builtFrom: null,
  };
}

function migratePolicy(old: Format2): Policy {
  const { rule, falseReject, margin, calibration, leastCalibration = 0, confidence = null, calibrated } = old;
  if (rule !== 'rate' && rule !== 'boundary') throw new Error('it has no rule for rejecting.');
  const learnt = old.notes?.review?.threshold;
  const from = !calibrated ? 'examples' : learnt && learnt.from !== 'examples' ? learnt.from : 'calibration';
  const aim = falseReject === OLD_DEFAULT_RATE ? 'accuracy' : { falseReject };
  const rate = rule === 'rate' ? falseReject : null;
  return {
    ...(rate === null ? { aim: null, cut: -Number.MIN_VALUE } : { aim, cut: scoreAtRate(calibration, rate) }),
    ...{ falseReject: rate, margin, lenient: [], strict: [], calibration, leastCalibration, scale: null, confidence },
    source: { from, rate, answers: learnt?.answers ?? 0, valid: 0, turnedAway: 0, precisionBound: null },
  };
}

async function migrateKernel({ state, notes }: Format2, version: 1 | 2): Promise<KernelState> {
  const { model, examples } = state as Kernel1;
  const kernel: Kernel2 = version === 1 ? { encoder: model.encoder, head: model.kernel } : (state as Kernel2);
  const { nameRows = new Int32Array(), negatives = null, ...head } = kernel.head;
  return {
    encoder: kernel.encoder,
    packedEncoder: kernel.packedEncoder ?? null,
    tunedOn: new Int32Array(),
    reader: kernel.reader ? migrateReader(kernel.reader) : null,
    head: { ...head, hiddenRows: nameRows, negatives },
    slots: null,
    examples: examples ? await migrateExamples(examples, notes?.review) : null,
  };
}

/** Every later step is off, and so is what the earlier steps have gained. */
function migrateReader({ spelling, request, refusal, ...reader }: ReaderData): ReaderData {
  return {
    ...reader,
    spelling: spelling && {
      ...spelling,
      wary: false,
      dictionary: spelling.dictionary && { ...spelling.dictionary, antonyms: '' },
    },
    request: request && { ...request, settling: [] },
    refusal: refusal && { ...refusal, faults: [] },
    ...{
      unlisted: null,
      wording: null,
      smallTalk: null,
      values: null,
      opposites: null,
      questions: null,
      several: null,
    },
  };
}

async function migrateExamples(
  { texts, labelOfRow, labels, negatives = [] }: NonNullable<Kernel2['examples']>,
  picks: { even: string[]; doubt: string[] } | undefined,
): Promise<KeptExamples> {
  const rows: Example[] = [];
  const ofHeadRow = Int32Array.from(texts, (text, row) =>
    text === null ? -1 : rows.push({ text, label: labels[labelOfRow[row]] }) - 1,
  );
  for (const text of negatives) rows.push({ text, label: OUT_OF_SCOPE });
  const origins = new Map<string, Origin>();
  for (const pick of ['doubt', 'even'] as const) for (const mark of picks?.[pick] ?? []) origins.set(mark, pick);
  for (const row of origins.size > 0 ? rows : []) {
    const origin = origins.get(await markOf(row.text));
    if (origin) row.origin = origin;
  }
  return { rows, ofHeadRow };
}

async function markOf(text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${JSON.stringify(textKey(text))},`));
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, '0');
}
