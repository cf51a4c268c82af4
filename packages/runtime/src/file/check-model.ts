// A file with a right checksum may still be wrong: edited, or written by another program. It is refused before it can answer.
import {
  all,
  between,
  boolean,
  finite,
  isRecord,
  listOf,
  oneOf,
  orNull,
  type Rule,
  rule,
  shape,
  string,
  strings,
  whole,
} from '../checks/rules.ts';
import { kernelRule } from '../kernel/check-kernel.ts';
import type { ModelData, SourceFile } from '../model/model-data.ts';
import { aim, rate } from '../policy/aim.ts';
import { type Policy, type Scale, SOURCES, type ThresholdSource } from '../policy/policy.ts';
import { matrix, numbers } from './array-rules.ts';

const fingerprints = numbers(Int32Array, { ascending: true });

const policyRule = (labels: readonly string[]): Rule =>
  shape<Policy>({
    aim: orNull(aim),
    cut: rule('a number', (cut: number) => typeof cut === 'number' && cut > -Infinity),
    lenient: listOf(
      rule(
        'an intent and a cut',
        (pair: [number, number]) => labels[pair?.[0]] !== undefined && Number.isFinite(pair[1]),
      ),
    ),
    falseReject: orNull(rate),
    margin: between(0),
    strict: listOf(
      rule('an intent and a rate', (pair: [string, number]) => labels.includes(pair?.[0]) && !rate(pair[1], '')),
    ),
    calibration: numbers(Float64Array, { ascending: true }),
    leastCalibration: whole(0),
    scale: orNull(shape<Scale>({ cut: finite, unit: between(0), far: finite })),
    confidence: orNull(listOf(finite, 3)),
    source: shape<ThresholdSource>({
      from: oneOf(...SOURCES),
      rate: orNull(rate),
      answers: whole(0),
      valid: whole(0),
      turnedAway: whole(0),
      precisionBound: orNull(between(0, 1)),
    }),
  });

/** Of another method's state, all that is known is that its matrices are whole and its weights are numbers. */
const soundState: Rule = (value, name) => {
  if (value instanceof Float32Array)
    return value.some(Number.isNaN) ? `"${name}" holds a value that is no number.` : undefined;
  if (isRecord(value) && value.data instanceof Float32Array && 'rows' in value) return matrix()(value, name);
  const parts = isRecord(value) || Array.isArray(value) ? Object.entries(value) : [];
  return parts.map(([key, part]) => soundState(part, `${name}.${key}`)).find(Boolean);
};

const modelRule = shape<ModelData>(({ method, labels }) => ({
  method: string,
  options: rule('an object', isRecord),
  seed: whole(0, 2 ** 32 - 1),
  labels: all(
    strings,
    rule(
      'two or more intents, in order',
      (own: string[]) => own.length > 1 && own.every((label, at) => label > (own[at - 1] ?? '')),
    ),
  ),
  unknownLabels: strings,
  descriptions: listOf(listOf(string, 2)),
  renamed: listOf(listOf(string, 2)),
  policy: (value, name) => policyRule(labels)(value, name),
  state: method === 'kernel' ? (value, name) => kernelRule(labels)(value, name) : soundState,
  trainedOn: fingerprints,
  missed: orNull(fingerprints),
  log: orNull(finite),
  hasUnmarkedAnswers: boolean,
  builtFrom: orNull(listOf(shape<SourceFile>({ file: string, checksum: string }))),
}));

/** What is wrong with a model's data, if anything. */
export const findFault = (data: unknown): string | undefined => modelRule(data, '');
