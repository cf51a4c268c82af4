import type { Listeners } from '../checks/check-options.ts';
import { type TrainingData, tellsOfTraffic } from '../examples/example.ts';
import { fingerprint, fingerprints, textKey } from '../examples/text-key.ts';
import { labelSizes, warnOfConfusions } from '../examples/warnings.ts';
import type { ModelData } from '../model/model-data.ts';
import type { LeftOutScore, Scorer } from '../model/score.ts';
import { scoreTexts } from '../model/score-texts.ts';
import { rateOf } from '../policy/aim.ts';
import { isRight, type Judged, type Landmarks, LEAST_ANSWERS } from '../policy/evidence.ts';
import { fitScale } from '../policy/first-threshold.ts';
import { type Evidence, fitPolicy, type Wishes } from '../policy/fit-policy.ts';
import { hashOfLog, type LoggedText, scoreTraffic } from './traffic.ts';
import { withoutTrainedOn } from './trained-on.ts';

/** What a method's fit gives. The state is what a model file stores: JSON-like data and typed arrays. */
export interface Fitted<State = unknown> {
  state: State;
  leftOut?: LeftOutScore[];
  landmarks?: Landmarks;
}

export interface FitInputs extends Fitted, Pick<ModelData, 'method' | 'options'>, Pick<Listeners, 'onWarning'> {
  data: TrainingData;
  /** The out-of-scope validation texts. */
  strangers?: readonly string[];
  /** Of the fitted state. */
  score: Scorer['score'];
  wishes: Wishes;
  unknownLabels?: readonly string[];
  descriptions?: ModelData['descriptions'];
  log?: readonly LoggedText[];
}

/** Makes a model of any method's fit: gathers what tells of its scores, and sets its threshold. `answers` are the judged ones. */
export async function finishModel(inputs: FitInputs): Promise<{ data: ModelData; answers: Judged[] }> {
  const { method, options, state, data, wishes, landmarks, onWarning: warn = console.warn } = inputs;
  const { labels, rows, negatives, seed } = data;
  const trainedOn = fingerprints([...rows.map(({ text }) => text), ...negatives]);
  const { valid, from, answers } = await (data.validation.length > 0
    ? ofValidation(inputs, trainedOn)
    : ofLeftOut(inputs));
  for (const message of from === 'answers' ? [] : warnOfConfusions(valid, labels)) warn(message);

  const log = inputs.log && answers.length > 0 ? await scoreTraffic(inputs.log, data, inputs.score) : undefined;
  const scale = landmarks ? fitScale(landmarks, valid) : null;
  const policy = fitPolicy({ valid, from, answers, log, scale }, wishes, warn);
  const missed = answers.filter((answer) => answer.even && !isRight(answer, policy.cut));
  return {
    answers,
    data: {
      ...{ method, options, seed, labels, unknownLabels: [...(inputs.unknownLabels ?? [])], state, policy, trainedOn },
      missed:
        answers.length > 0 && from !== 'validation'
          ? Int32Array.from(missed, ({ key }) => fingerprint(key)).sort()
          : null,
      log: inputs.log ? hashOfLog(inputs.log) : null,
      descriptions: inputs.descriptions?.filter(([intent]) => labels.includes(intent)) ?? [],
      renamed: [],
      hasUnmarkedAnswers: false,
      builtFrom: null,
    },
  };
}

type Gathered = Pick<Evidence, 'from'> & { valid: Judged[]; answers: Judged[] };

async function ofValidation(
  { data, strangers = [], score, wishes, onWarning }: FitInputs,
  trainedOn: Int32Array,
): Promise<Gathered> {
  // A rate is of valid requests alone.
  const weighsStrangers = wishes.aim !== null && rateOf(wishes.aim) === undefined;
  const texts = [
    ...data.validation.map(({ text, label, count }) => ({ text, truth: label, count })),
    ...(weighsStrangers ? strangers : []).map((text) => ({ text, truth: null, count: 1 })),
  ];
  const unseen = withoutTrainedOn(texts, trainedOn, onWarning);
  const scores = await scoreTexts(
    { score },
    unseen.map(({ text }) => text),
  );
  const judged = unseen.flatMap(({ text, truth, count }, row): Judged[] =>
    Array(count).fill({ ...scores[row], key: textKey(text), truth, even: true }),
  );
  const valid = judged.filter(({ truth }) => truth !== null);
  return { valid, from: 'validation', answers: valid.length < judged.length ? judged : [] };
}

function ofLeftOut({ data: { rows, negatives, labels, origins }, leftOut = [] }: FitInputs): Gathered {
  // Without its only example an intent is unknown, so that example's score is not a valid text's.
  const sizes = labelSizes(rows, labels);
  const judged = leftOut
    .filter(({ row }) => sizes[rows[row]?.label] !== 1)
    .map(({ row, ...score }) => {
      const text = rows[row]?.text ?? negatives[row - rows.length];
      const origin = origins.get(text);
      return { ...score, key: textKey(text), truth: rows[row]?.label ?? null, even: origin === 'even', origin };
    });
  const answers = judged.filter(({ origin }) => tellsOfTraffic(origin));
  const valid = judged.filter(({ truth }) => truth !== null);
  const validAnswers = valid.filter(({ origin }) => tellsOfTraffic(origin));
  const sample = validAnswers.filter(({ even }) => even);
  const best = [sample, validAnswers].find(({ length }) => length >= LEAST_ANSWERS);
  return { valid: best ?? valid, from: answers.length > 0 ? 'answers' : 'examples', answers };
}
