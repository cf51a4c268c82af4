import type { Listeners } from '../checks/check-options.ts';
import type { Encoder } from '../encoder/encoder.ts';
import type { PackedEncoder } from '../encoder/packed-encoder.ts';
import type { TrainingData } from '../examples/example.ts';
import type { Algebra } from '../math/multiply.ts';
import type { Dictionary } from '../reader/dictionary.ts';
import type { ModelData } from './model-data.ts';
import type { Scorer } from './score.ts';

/** What the default method is fitted with. Node hands in a cache of vectors and faster products. */
export interface Tools {
  encoder: Pick<Encoder, 'embed' | 'countTokens'>;
  algebra: Algebra;
  dictionary: Dictionary | null;
  /** The negatives and then shifted sentences, under the option `sources`. */
  shift?: (data: TrainingData) => Promise<string[]>;
}

/** What a model computes with. Models that are made from one another share it. */
export interface Engine {
  backend: string;
  /** It tells in scope from out of scope, and names no intent. */
  labelFree?: boolean;
  scorerOf(state: unknown): Scorer;
  /** Only the default method has these. */
  encoder?: Encoder;
  toolsFor?(data: ModelData, listeners: Listeners): Promise<Tools>;
  pack?(): Promise<PackedEncoder>;
  onWarning(message: string): void;
  dispose?(): Promise<void>;
}
