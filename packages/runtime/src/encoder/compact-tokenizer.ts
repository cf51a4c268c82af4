// The library takes seconds to open a large vocabulary. A compact tokenizer hands it a stub, and has its words in a list.
import type { Tokenizer } from '@huggingface/tokenizers';

type Model = NonNullable<Tokenizer['model']>;

interface CompactVocabulary {
  words?: string[];
  /** Unigram's, one for each word. */
  scores?: number[];
}

/** A tokenizer.json in a form that is smaller, opens faster and gives the same tokens. */
export function compactTokenizer(source: string): string {
  const json = JSON.parse(source);
  const { type, vocab, unk_token: unknown, unk_id: unknownId } = json.model;
  const compact = (vocabulary: CompactVocabulary, stub: unknown): string =>
    JSON.stringify({ ...json, ...vocabulary, model: { ...json.model, vocab: stub } });
  if (type === 'WordPiece') {
    const words: string[] = [];
    for (const [word, id] of Object.entries<number>(vocab)) words[id] = word;
    const isOneToOne = Object.keys(words).length === words.length && words.length === Object.keys(vocab).length;
    if (isOneToOne) return compact({ words }, { [unknown]: vocab[unknown] });
  }
  if (type === 'Unigram' && Number.isInteger(unknownId)) {
    const pairs: [word: string, score: number][] = vocab;
    // The unknown token's score is set from the least.
    const rarest = pairs.reduce((least, pair) => (pair[1] < least[1] ? pair : least));
    const vocabulary = { words: pairs.map(([word]) => word), scores: pairs.map(([, score]) => score) };
    return compact(vocabulary, [...pairs.slice(0, unknownId + 1), rarest]);
  }
  return JSON.stringify(json);
}

/** Puts a compact tokenizer's words in the place of its stub. */
export function restoreVocabulary(model: Model, { words = [], scores }: CompactVocabulary): void {
  let longest = 0;
  for (let id = 0; id < words.length; id++) {
    model.tokens_to_ids.set(words[id], id);
    model.vocab[id] = words[id];
    longest = Math.max(longest, words[id].length);
  }
  if (!scores) return;
  const unigram = model as Model & { scores: number[]; unk_score: number; trie: object };
  unigram.scores = scores.with(model.unk_token_id as number, unigram.unk_score);
  // Looking each prefix up is quick enough, and spares building a trie of every word.
  unigram.trie = {
    common_prefix_search(characters: string[], start: number): string[] {
      const found: string[] = [];
      for (let [end, prefix] = [start, '']; end < characters.length && prefix.length < longest; end++) {
        prefix += characters[end];
        if (words[model.tokens_to_ids.get(prefix) ?? -1] === prefix) found.push(prefix);
      }
      return found;
    },
  };
}
