import { z } from 'zod';

export type OptionsOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

type NumberOption = z.ZodDefault<z.ZodNumber>;

/** A whole number from `least` to `most`. */
export function whole(fallback: number, least: number, most: number, description: string): NumberOption {
  return z.number().int().min(least).max(most).default(fallback).describe(description);
}

export function positive(fallback: number, description: string): NumberOption {
  return z.number().positive().default(fallback).describe(description);
}

export function between(fallback: number, least: number, most: number, description: string): NumberOption {
  return z.number().min(least).max(most).default(fallback).describe(description);
}

/** The name of a pretrained model. */
export function modelOption(fallback: string, description: string): z.ZodDefault<z.ZodString> {
  return z.string().min(1).default(fallback).describe(description);
}
