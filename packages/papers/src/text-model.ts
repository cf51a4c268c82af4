import type { Detection, RowKind } from '@ood/detectors';
import type { Context, OptionsOf, TrainingData, WordShare } from '@ood/models/method';
import type { Matrix } from '@ood/runtime/math';
import type { z } from 'zod';

/** A model's numbers for some texts: the rows that a detector reads, and the model's own view of the classes. */
export interface Outputs extends Partial<Record<RowKind, Matrix>>, Pick<Detection, 'classScores'> {
  truncated?: boolean[];
}

export interface OpenTextModel {
  backend: string;
  dispose?(): Promise<void>;
  read(texts: readonly string[]): Promise<Outputs>;
  explain?(text: string): Promise<WordShare[]>;
}

/** The half of a method that turns texts into numbers. The other half is a detector. */
export interface TextModel<Shape extends z.ZodRawShape, State> {
  options: Shape;
  labelFree?: boolean;
  family?: string;
  fit(data: TrainingData, options: OptionsOf<Shape>, context: Context): Promise<{ state: State }>;
  open(state: State, options: OptionsOf<Shape>, context: Context): Promise<OpenTextModel>;
}
