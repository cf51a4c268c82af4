import { between, boolean, type Rule } from '../checks/rules.ts';
import { READER_STEPS, type ReaderOptions } from '../reader/fit-reader.ts';

export interface KernelOptions extends ReaderOptions {
  sharpness: number | 'auto';
  ridge: number;
  names: boolean;
  /** The precision of the stored examples, which is that of the encoder. Default 8. */
  bits?: 8 | 32;
}

export interface OptionSpec {
  fallback: number | boolean | 'auto';
  rule: Rule;
  description: string;
}

const onByDefault = (description: string): OptionSpec => ({ fallback: true, rule: boolean, description });

/** The default method's options that hold wherever it is trained. The ridge was chosen with those of head/recipe.ts. */
export const KERNEL_OPTIONS: Record<string, OptionSpec> = {
  sharpness: {
    fallback: 'auto',
    rule: (value, name) => (value === 'auto' ? undefined : between(0.1, 50)(value, name)),
    description: 'How fast the kernel falls with dissimilarity. `auto` is 4, and 2 for a static encoder',
  },
  ridge: { fallback: 0.05, rule: between(0.005, 1000), description: "The regression's penalty" },
  names: onByDefault("Whether an intent's name, where it fits its examples, counts as one more"),
  ...Object.fromEntries(Object.entries(READER_STEPS).map(([name, description]) => [name, onByDefault(description)])),
};

/** Also for the options of a stored model, which may be older than some of these. */
export function withDefaults(given: object): KernelOptions & Record<string, unknown> {
  const defaults = Object.entries(KERNEL_OPTIONS).map(([name, { fallback }]) => [name, fallback]);
  return Object.fromEntries([...defaults, ...Object.entries(given).filter(([, value]) => value !== undefined)]);
}
