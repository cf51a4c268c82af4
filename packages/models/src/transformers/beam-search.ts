import { setImmediate } from 'node:timers/promises';
import type { TensorBackend } from '@ood/engine/tensors';
import { CachedDecoder, type Move, type Writer } from './cached-decoder.ts';
import type { Choices } from './language-head.ts';

export interface Search {
  /** The encoder's tokens. */
  ids: readonly number[];
  /** The most tokens to write, the forced first and last among them. */
  maxNewTokens: number;
}

interface Beam extends Move {
  /** From the decoder's start token on. */
  ids: number[];
  logProbability: number;
}

interface State extends Search {
  running: Beam[];
  finished: { ids: number[]; score: number }[];
}

/**
 * The `width` best outputs for each input, the best first. It searches as Hugging Face's `generate` does with the
 * settings that BART is published with: the first and last tokens are forced, no trigram repeats, an output's score is its
 * mean log-probability, and a search ends once `width` outputs are finished.
 */
export async function beamSearch(
  bart: Writer,
  searches: readonly Search[],
  { width, backend, signal }: { width: number; backend: TensorBackend; signal?: AbortSignal },
): Promise<number[][][]> {
  const { decoder_start_token_id: start, bos_token_id: first, eos_token_id: end } = bart.config;
  const states = searches.map(
    (search): State => ({
      ...search,
      running: [{ token: first, parent: 0, ids: [start, first], logProbability: 0 }],
      finished: [],
    }),
  );
  const decoder = new CachedDecoder(
    bart,
    searches.map(({ ids }) => ids),
    backend,
  );
  try {
    await decoder.step(
      states.map(() => [{ token: start, parent: 0 }]),
      0,
    );
    for (let open = states; open.length > 0; ) {
      const moves = open.map(({ running }) => running);
      const banned = moves.flat().map(({ ids }) => repeatingTokens(ids));
      // Twice the width leaves enough running if every beam's best token ends it.
      const choices = await decoder.step(moves, 2 * width + Math.max(...banned.map(({ length }) => length)));
      for (const [input, state] of open.entries()) {
        const [from, to] = [input * moves[0].length, (input + 1) * moves[0].length];
        advance(state, extend(state.running, choices.slice(from, to), banned.slice(from, to)), width, end);
      }
      const going = [...open.keys()].filter((input) => open[input].finished.length < width);
      if (going.length > 0) decoder.retain(going);
      open = going.map((input) => open[input]);
      await setImmediate();
      signal?.throwIfAborted();
    }
  } finally {
    decoder.dispose();
  }
  return states.map(({ finished }) =>
    finished
      .sort((a, b) => b.score - a.score)
      .slice(0, width)
      .map(({ ids }) => ids),
  );
}

/** The tokens that would complete a trigram for a second time. */
function repeatingTokens(ids: readonly number[]): number[] {
  return ids.filter((_, at) => at >= 2 && ids[at - 2] === ids.at(-2) && ids[at - 1] === ids.at(-1));
}

/** Every beam with each of its choices, the likeliest first. */
function extend(beams: readonly Beam[], choices: readonly Choices[], banned: readonly number[][]): Beam[] {
  return beams
    .flatMap(({ ids, logProbability }, parent) =>
      Array.from(choices[parent].tokens, (token, rank) => ({
        token,
        parent,
        ids: [...ids, token],
        logProbability: logProbability + choices[parent].logProbabilities[rank],
      })).filter(({ token }) => !banned[parent].includes(token)),
    )
    .sort((a, b) => b.logProbability - a.logProbability);
}

function advance(state: State, candidates: readonly Beam[], width: number, end: number): void {
  const finish = (ids: number[], logProbability: number): void => {
    state.finished.push({ ids, score: logProbability / (ids.length - 1) });
  };
  for (const { token, ids, logProbability } of candidates.slice(0, width))
    if (token === end) finish(ids, logProbability);
  state.running = candidates.filter(({ token }) => token !== end).slice(0, width);
  if (state.finished.length >= width || state.running[0].ids.length < state.maxNewTokens) return;
  for (const { ids, logProbability } of state.running) finish([...ids, end], logProbability);
}
