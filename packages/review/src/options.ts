import { InputError, type LoadOptions } from '@ood/classifier';

export type Listeners = Pick<LoadOptions, 'onProgress' | 'onWarning' | 'signal'>;

export const LISTENERS = ['onProgress', 'onWarning', 'signal'];

export function checkWhole(value: number, name: string, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most)
    throw new InputError(`"${name}" is a whole number from 1 to ${most}; got ${value}.`);
}

export function checkStrings(values: readonly string[], name: string): void {
  if (!Array.isArray(values) || values.some((value) => typeof value !== 'string'))
    throw new InputError(`"${name}" must be an array of strings.`);
}
