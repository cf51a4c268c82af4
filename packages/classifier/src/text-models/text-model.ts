import type { Detection, RowKind } from '@ood/detectors';
import type { Matrix } from '@ood/engine';
import type { z } from 'zod';
import type { Context, TrainingData, WordShare } from '../method.ts';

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

export type OptionsOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

/** The half of a method that turns texts into numbers. The other half is a detector. */
export interface TextModel<Shape extends z.ZodRawShape, State> {
  options: Shape;
  labelFree?: boolean;
  family?: string;
  fit(data: TrainingData, options: OptionsOf<Shape>, context: Context): Promise<{ state: State }>;
  open(state: State, options: OptionsOf<Shape>, context: Context): Promise<OpenTextModel>;
}
