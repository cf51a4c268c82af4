import { InputError } from '@ood/core/errors';

/** The readers advise flags, which a build does not take. */
const KEYS: Record<string, string> = {
  '--text-column': '"textColumn" under "read"',
  '--label-column': '"labelColumn" under "read"',
  '--blank-label': '"blankLabel" under "read"',
  '--format': '"format" under "read"',
  '--no-header': '"header: false" under "read"',
  '--language': '"language" under "read"',
  '--encoder': 'the key "encoder"',
};

/** Advice that can be followed in a project's file. */
export function inProjectTerms(message: string, file: string): string {
  const reworded = message
    .replace(/with --new-intent NAME \(.*?\)/, () => `by listing its name under "intents" in ${file}`)
    .replace(/with --unknown-label NAME \(.*?\)/, () => `under "unknownLabels" in ${file}`)
    .replace('Nothing was learnt.', 'Nothing was built.');
  const keys = Object.entries(KEYS).flatMap(([flag, key]) => (message.includes(flag) ? [`${flag} is ${key}`] : []));
  return keys.length === 0 ? reworded : `${reworded} In ${file}, ${keys.join(', and ')}.`;
}

export function rethrowInProjectTerms(error: unknown, file: string): never {
  if (error instanceof InputError) error.message = inProjectTerms(error.message, file);
  throw error;
}
