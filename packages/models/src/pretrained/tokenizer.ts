import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { InputError } from '@ood/core';

export interface Tokens {
  ids: number[];
  /** Which sentence of a pair each token belongs to, where the model is told. */
  types?: number[];
  truncated: boolean;
}

export interface TextTokenizer {
  /** A text, or a pair, with the model's special tokens around it. */
  encode(text: string, maxTokens: number, second?: string): Tokens;
  /** A piece of text, with no special tokens. */
  encodePiece(text: string): number[];
  /** Leaves the special tokens out. */
  decode(ids: readonly number[]): string;
  specialId(token: string): number | undefined;
}

interface AddedToken {
  id: number;
  content: string;
  special: boolean;
}

/** Reads a tokenizer.json. In a user's text, the name of a special token such as `<mask>` is plain text. */
export async function readTokenizer(file: string): Promise<TextTokenizer> {
  let tokenizer: Tokenizer;
  let specials: AddedToken[];
  try {
    const json = JSON.parse(await readFile(file, 'utf8'));
    specials = json.added_tokens.filter(({ special }: AddedToken) => special);
    tokenizer = new Tokenizer(
      { ...json, added_tokens: json.added_tokens.filter(({ special }: AddedToken) => !special) },
      {},
    );
  } catch (cause) {
    throw new InputError(`cannot be read as a tokenizer: ${(cause as Error).message.split('\n')[0]}`, { file, cause });
  }
  // The library no longer looks for them in a text, but must know their ids to put them around one.
  for (const { content, id } of specials) tokenizer.model?.tokens_to_ids.set(content, id);
  const specialIds = new Set(specials.map(({ id }) => id));

  return {
    encode(text, maxTokens, second) {
      const { ids, token_type_ids: types } = tokenizer.encode(text, { text_pair: second, return_token_type_ids: true });
      const truncated = ids.length > maxTokens;
      // The closing special token stays.
      const cut = (values: number[]): number[] => values.toSpliced(maxTokens - 1, values.length - maxTokens);
      return { ids: cut(ids), types: types && cut(types), truncated };
    },
    encodePiece: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode(ids) {
      const plain = ids.filter((id) => !specialIds.has(id));
      return plain.length > 0 ? tokenizer.decode(plain, { clean_up_tokenization_spaces: false }) : '';
    },
    specialId: (token) => specials.find(({ content }) => content === token)?.id,
  };
}
