import { Tokenizer } from '@huggingface/tokenizers';
import { restoreVocabulary } from './compact-tokenizer.ts';

export interface Tokens {
  ids: number[];
  /** Which sentence of a pair each token belongs to, where the model is told. */
  types?: number[];
  truncated: boolean;
}

export interface TextTokenizer {
  /** Each token's text, by its id. */
  vocabulary: readonly string[];
  /** A text, or a pair, with the model's special tokens around it. */
  encode(text: string, maxTokens: number, second?: string): Tokens;
  /** A piece of text, with no special tokens. */
  encodePiece(text: string): number[];
  /** The same, without what the vocabulary has no token for. */
  encodeKnown(text: string): number[];
  /** How many tokens a word or symbol takes; 0 if the vocabulary lacks any part of it. */
  countTokens(word: string): number;
  /** Leaves the special tokens out. */
  decode(ids: readonly number[]): string;
  specialId(token: string): number | undefined;
  /** A token's text, which is empty for a special or unknown one. */
  pieceOf(id: number): string;
}

interface AddedToken {
  id: number;
  content: string;
  special: boolean;
}

/** Together they hold the remembered words to a few megabytes. */
const [MAX_REMEMBERED_WORDS, MAX_REMEMBERED_LENGTH] = [20_000, 32];

const PLAIN_WORD = /^([a-z]{1,20})([.,?!]?)$/;

/** Opens the text of a tokenizer.json, compacted or not. In a user's text, the name of a special token such as `<mask>` is plain text. */
export function openTokenizer(source: string): TextTokenizer {
  const json = JSON.parse(source);
  const specials: AddedToken[] = json.added_tokens.filter(({ special }: AddedToken) => special);
  const added: AddedToken[] = json.added_tokens.filter(({ special }: AddedToken) => !special);
  const tokenizer = new Tokenizer({ ...json, added_tokens: added }, {});
  const { model } = tokenizer;
  if (!model) throw new Error('it has no vocabulary.');
  restoreVocabulary(model, json);
  // The library no longer looks for them in a text, but must know their ids to put them around one.
  for (const { content, id } of specials) model.tokens_to_ids.set(content, id);
  const specialIds = new Set(specials.map(({ id }) => id));
  const unknownId: number | undefined = model.unk_token_id;

  const encodeWhole = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  // With BERT's rules no token depends on what lies beyond a space.
  const readsWordByWord =
    json.normalizer?.type === 'BertNormalizer' &&
    json.pre_tokenizer?.type === 'BertPreTokenizer' &&
    !added.some(({ content }) => /\s/.test(content));
  // The library takes long to find that a plain word is a token as it stands.
  const encodeWord = (word: string): number[] => {
    const parts = json.model.type === 'WordPiece' && added.length === 0 && PLAIN_WORD.exec(word);
    const ids = parts ? parts.slice(1).flatMap((part) => (part ? (model.tokens_to_ids.get(part) ?? -1) : [])) : [-1];
    return ids.includes(-1) ? encodeWhole(word) : ids;
  };
  const encodePiece = readsWordByWord ? rememberingWords(encodeWord) : encodeWhole;
  const encodePair = (text: string, second?: string): { ids: number[]; token_type_ids?: number[] } =>
    tokenizer.encode(text, { text_pair: second, return_token_type_ids: true });
  // Where one special token stands on each side of a text, the remembered words serve for it too.
  const sample = readsWordByWord ? encodePair('a') : { ids: [] };
  const [opening, middle, closing] = sample.ids;
  const isWrapped = sample.ids.length === 3 && middle === encodeWhole('a')[0] && !sample.token_type_ids?.some(Boolean);
  function encodeWrapped(text: string): ReturnType<typeof encodePair> {
    const ids = [opening, ...encodePiece(text), closing];
    return { ids, token_type_ids: sample.token_type_ids && ids.map(() => 0) };
  }

  return {
    vocabulary: model.vocab,
    encode(text, maxTokens, second) {
      const { ids, token_type_ids: types } =
        isWrapped && second === undefined ? encodeWrapped(text) : encodePair(text, second);
      const truncated = ids.length > maxTokens;
      // The closing special token stays.
      const cut = (values: number[]): number[] => values.toSpliced(maxTokens - 1, values.length - maxTokens);
      return { ids: cut(ids), types: types && cut(types), truncated };
    },
    encodePiece,
    encodeKnown: (text) => encodePiece(text).filter((id) => id !== unknownId),
    countTokens(word) {
      const ids = encodePiece(word);
      return ids.some((id) => id === unknownId) ? 0 : ids.length;
    },
    decode(ids) {
      const plain = ids.filter((id) => !specialIds.has(id));
      return plain.length > 0 ? tokenizer.decode(plain, { clean_up_tokenization_spaces: false }) : '';
    },
    pieceOf: (id) => (specialIds.has(id) || id === unknownId ? '' : (model.vocab[id] ?? '')),
    specialId: (token) => specials.find(({ content }) => content === token)?.id,
  };
}

function rememberingWords(encode: (text: string) => number[]): (text: string) => number[] {
  const remembered = new Map<string, number[]>();
  return (text) => {
    const ids: number[] = [];
    for (const word of text.split(' ')) {
      let wordIds = remembered.get(word);
      if (!wordIds) {
        wordIds = encode(word);
        if (remembered.size === MAX_REMEMBERED_WORDS) remembered.clear();
        // The key is a copy, since a slice of a string keeps the whole of it alive.
        if (word.length <= MAX_REMEMBERED_LENGTH) remembered.set([...word].join(''), wordIds);
      }
      for (const id of wordIds) ids.push(id);
    }
    return ids;
  };
}
