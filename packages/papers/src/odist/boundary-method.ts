import { adaptiveBoundary, addedClass, type Boundaries } from '@ood/detectors';
import type { Method, OptionsOf, Score } from '@ood/models/method';
import { argMax, type Matrix, rowOf, rowsOf, sliceRows, softmax } from '@ood/runtime/math';
import { z } from 'zod';
import { type Shift, withShiftedTexts } from './shifted-texts.ts';
import type { TunedEncoder } from './tuned-encoder.ts';
import { tunedOptions } from './tuned-options.ts';

const RULES = ['adb', 'odist'] as const;
type BallRule = (typeof RULES)[number];

interface Parts {
  name: string;
  summary: string;
  /** What trains an added class, and the options that set it. ADB has none. */
  shift?: { fixed: Shift; options: z.ZodRawShape };
  /** The default rule. With none there are no balls, and the added class alone rejects. */
  rule?: BallRule;
}

type Options = OptionsOf<typeof tunedOptions> & Shift & { rule?: BallRule; addedBall?: boolean };

interface State {
  tuned: TunedEncoder;
  intents: number;
  boundaries: Boundaries | null;
}

const ruleOption = (fallback: BallRule) => ({
  rule: z
    .enum(RULES)
    .default(fallback)
    .describe(
      "`adb` takes the nearest centroid and tests its ball; `odist` takes the linear head's class and tests every ball",
    ),
});
// Eq. 2 counts that ball, but it is twice as wide as the others and holds most out-of-scope texts.
const addedBallOption = { addedBall: z.boolean().default(false).describe("Whether the added class's ball counts") };

/** ADB, ODIST and its ablations: a tuned encoder whose score is 0 on the method's own boundary. */
export function boundaryMethod({ name, summary, shift, rule }: Parts): Method {
  const method: Method<Options, State> = {
    name,
    summary,
    options: {
      ...tunedOptions,
      ...shift?.options,
      ...(rule && ruleOption(rule)),
      ...(rule && shift && addedBallOption),
    },
    hasBoundary: true,
    // They share the frozen layers' output, which costs as much as a tuning.
    family: 'tuned-encoder',
    usesNegatives: shift !== undefined,

    async fit(data, options, context) {
      const { tuneEncoder } = await import('./tuned-encoder.ts');
      const negatives = shift ? await withShiftedTexts(data, { ...options, ...shift.fixed }, context) : [];
      const { tuned, features, labels, noisy, validationFeatures } = await tuneEncoder(
        { ...data, negatives },
        options,
        context,
      );
      const validation = { features: validationFeatures, labels: data.validation.map(({ label }) => label) };
      const boundaries = rule
        ? await adaptiveBoundary({ seed: data.seed }).fit({
            features,
            labels,
            noisy: {
              features: noisy,
              labels: Int32Array.from({ length: noisy.rows }, (_, row) => labels[row % labels.length]),
            },
            validation: validation.labels.length > 0 ? validation : undefined,
          })
        : null;
      return { state: { tuned, intents: data.labels.length, boundaries } };
    },

    async open(state, options, context) {
      const { openTunedEncoder } = await import('./tuned-encoder.ts');
      const { backend, read } = await openTunedEncoder(state.tuned, options, context);
      return {
        backend,
        async score(texts) {
          const { truncated, ...outputs } = await read(texts);
          return (await applyRule(state, options, outputs)).map((score, row) => ({
            ...score,
            truncated: truncated[row],
          }));
        },
      };
    },
  };
  return method as Method;
}

/** Either of two tests rejects, so the score is the greater of theirs: being outside, and going to the added class. */
export async function applyRule(
  { intents, boundaries }: Omit<State, 'tuned'>,
  { rule, addedBall }: Pick<Options, 'rule' | 'addedBall'>,
  { features, logits }: { features: Matrix; logits: Matrix },
): Promise<Score[]> {
  const balls =
    boundaries && !addedBall ? { ...boundaries, centroids: sliceRows(boundaries.centroids, 0, intents) } : boundaries;
  const outside =
    balls && (await adaptiveBoundary({ ball: rule === 'adb' ? 'nearest' : 'any' }).score(balls, features));

  if (outside && rule === 'adb') {
    return rowsOf(outside.classScores as Matrix).map((closeness, row) => {
      const classScores = closeness.subarray(0, intents);
      const added =
        closeness.length > intents ? classScores[argMax(classScores)] / Math.min(closeness[intents], -1e-9) - 1 : -1;
      return { oodScore: Math.max(outside.scores[row], added), classScores };
    });
  }
  const added = logits.columns > intents ? await addedClass().score(null, logits) : undefined;
  return Array.from({ length: logits.rows }, (_, row) => ({
    oodScore: Math.max(outside?.scores[row] ?? -1, added?.scores[row] ?? -1),
    classScores: softmax(rowOf(logits, row)).subarray(0, intents),
  }));
}
