import { type Example, type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { type Dataset, holdOutClasses } from '@ood/data';
import { ask, learn, type SheetRow } from '@ood/review';
import { type Teacher, teach } from '@ood/review/teacher';
import { fewOfEach, OUT_OF_SCOPE, textKey } from '@ood/runtime/examples';
import { clearancesOf, HandOff } from '@ood/runtime/fallback';
import { NoCache, simulateTeachers } from './simulated-teachers.ts';
import type { Study, StudySettings } from './study.ts';

const [SHOTS, ROWS, SHARE, AGREEMENT] = [10, 1000, 0.3, 0.96];
const ANSWERS = { person: 50, teacher: 500 };
const DATASETS = ['banking', 'clinc150', 'stackoverflow'];
const quiet = { onWarning() {} };

/** A first model that knows half of the intents, and two samples of the test rows that share no text. */
async function begin(whole: Dataset, seed: number, settings: StudySettings) {
  const dataset = holdOutClasses(whole, { known: 50, seed });
  const examples = fewOfEach(dataset.train, SHOTS, seed);
  const model = await train(examples, { ...settings, seed });
  const distinct = [...new Map(whole.test.map((row) => [textKey(row.text), row])).values()];
  const size = Math.min(ROWS, distinct.length >> 1);
  const sample = new Random(seed).shuffle(distinct).slice(0, 2 * size);
  const rows = sample.map(({ text, label }) => ({ text, label: model.labels.includes(label) ? label : OUT_OF_SCOPE }));
  const teachers = await simulateTeachers(model, [...examples, ...sample], seed);
  return { model, teachers, unseen: rows.slice(0, size), logged: rows.slice(size) };
}

async function answer(model: Model, rows: Example[], fallback?: HandOff): Promise<{ accuracy: number; sent: number }> {
  const answers = await model.predict(
    rows.map(({ text }) => text),
    { fallback },
  );
  const right = answers.filter(({ label }, row) => (label ?? OUT_OF_SCOPE) === rows[row].label);
  const sent = answers.filter(({ answeredBy }) => answeredBy === 'fallback');
  return { accuracy: (100 * right.length) / rows.length, sent: (100 * sent.length) / rows.length };
}

const handOffFigures = {
  accuracy: 'Accuracy alone',
  doubtful: 'Texts in doubt',
  sent: 'Texts handed over',
  right: 'Mistakes mended by the right teacher',
  noisy: 'By the noisy one',
  accepting: 'By the lenient one',
};

export const handOff: Study<keyof typeof handOffFigures> = {
  name: 'hand-off',
  caption: `The share of mistakes that a simulated teacher mends when handed up to 30% of the texts, from ${SHOTS} examples an intent, with half of the intents unknown`,
  datasets: DATASETS,
  seeds: [0, 1, 2],
  figures: handOffFigures,
  async measure(whole, seed, settings) {
    const { model, teachers, unseen } = await begin(whole, seed, settings);
    const beside = ({ label }: Teacher, share: number) =>
      answer(model, unseen, new HandOff(label, { share, timeoutMs: 1e9 }));
    const { accuracy } = await answer(model, unseen);
    const mended = (after: { accuracy: number }): number => (100 * (after.accuracy - accuracy)) / (100 - accuracy);
    const right = await beside(teachers.right, SHARE);
    const figures = {
      ...{ accuracy, doubtful: (await beside(teachers.right, 1)).sent, sent: right.sent, right: mended(right) },
      noisy: mended(await beside(teachers.noisy, SHARE)),
      accepting: mended(await beside(teachers.accepting, SHARE)),
    };
    await model.dispose();
    return figures;
  },
};

const trustFigures = {
  person: "After the person's answers",
  right: "Then the right teacher's",
  noisy: "Or the noisy one's",
  accepting: "Or the lenient one's",
  believed: "The lenient one's, unchecked",
};

export const trust: Study<keyof typeof trustFigures> = {
  name: 'teacher-trust',
  caption: `Accuracy after ${ANSWERS.person} answers by a person, and ${ANSWERS.teacher} by a simulated teacher. Public labels stand in for the person`,
  datasets: DATASETS,
  seeds: [0, 1, 2],
  figures: trustFigures,
  async measure(whole, seed, settings) {
    const { model, teachers, unseen, logged } = await begin(whole, seed, settings);
    const [log, labelOf] = [logged.map(({ text }) => text), new Map(logged.map(({ text, label }) => [text, label]))];
    const asked = await ask(model, log, { count: ANSWERS.person, seed });
    const answered = asked.map((row) => ({ ...row, label: labelOf.get(row.text) as string }));
    const questions = await ask(model, log, { count: ANSWERS.teacher, skip: asked.map(({ text }) => text), seed });
    const taughtBy = async (teacher: Teacher): Promise<SheetRow[]> =>
      (await teach(model, questions, teacher, { answered, seed, cache: new NoCache() })).rows;
    async function after(taught: SheetRow[]): Promise<number> {
      const { model: learnt } = await learn(model, [...answered, ...taught], { log, ...quiet });
      return (await answer(learnt, unseen).finally(() => learnt.dispose())).accuracy;
    }
    const accepting = await taughtBy(teachers.accepting);
    const figures = {
      person: await after([]),
      right: await after(await taughtBy(teachers.right)),
      noisy: await after(await taughtBy(teachers.noisy)),
      accepting: await after(accepting),
      believed: await after(accepting.map((row) => ({ ...row, trust: 'trusted' }))),
    };
    await model.dispose();
    return figures;
  },
};

const taughtFigures = {
  accuracy: 'Agreement on all rows',
  answered: 'Rows that the model answers',
  agreement: 'Agreement on those',
  most: 'The most that it could answer at 96%',
};

/** How many to hand over is chosen on the validation rows. `most` is the curve's own point, which no user could choose. */
export const taught: Study<keyof typeof taughtFigures> = {
  name: 'taught',
  caption:
    'The share that we answer, aiming at 96% agreement, once the right simulated teacher has labelled the training texts',
  datasets: ['banking'],
  seeds: [0],
  figures: taughtFigures,
  async measure(dataset, seed, settings) {
    const first = await train(fewOfEach(dataset.train, SHOTS, seed), { ...settings, seed });
    const { right } = await simulateTeachers(first, dataset.train, seed);
    const questions = dataset.train.map(({ text }): SheetRow => ({ text, label: '', picked: 'even' }));
    const { rows } = await teach(first, questions, right, { seed, cache: new NoCache() });
    const { model } = await learn(first, rows, quiet);
    const [validation, test] = [await bySureness(model, dataset.validation), await bySureness(model, dataset.test)];
    for (const own of [first, model]) await own.dispose();
    const bar = validation[mostKept(validation) - 1]?.clearance ?? Infinity;
    const kept = test.filter(({ clearance }) => clearance >= bar);
    const agreementOf = (some: Judged[]): number => (100 * some.filter(({ agrees }) => agrees).length) / some.length;
    return {
      accuracy: agreementOf(test),
      answered: (100 * kept.length) / test.length,
      agreement: agreementOf(kept),
      most: (100 * mostKept(test)) / test.length,
    };
  },
};

type Judged = { agrees: boolean; clearance: number };

async function bySureness(model: Model, rows: Example[]): Promise<Judged[]> {
  const predictions = await model.predict(rows.map(({ text }) => text));
  return (await clearancesOf(model, predictions))
    .map((own, row) => ({ agrees: predictions[row].label === rows[row].label, clearance: own ?? Number.MAX_VALUE }))
    .sort((a, b) => b.clearance - a.clearance);
}

/** The texts that are not doubtful are always kept, so no cut falls among them. */
function mostKept(rows: readonly Judged[]): number {
  let [agreed, most] = [0, 0];
  for (const [index, { agrees, clearance }] of rows.entries()) {
    agreed += Number(agrees);
    if (agreed >= AGREEMENT * (index + 1) && rows[index + 1]?.clearance !== clearance) most = index + 1;
  }
  return most;
}
