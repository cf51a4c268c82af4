import { expect, test } from 'vitest';
import { BackendError, DownloadError, InputError, OodError } from './errors.ts';

test.each([
  [{}, 'no label.'],
  [{ file: 'a.csv' }, 'a.csv: no label.'],
  [{ line: 3 }, 'line 3: no label.'],
  [{ file: 'a.csv', line: 3 }, 'a.csv, line 3: no label.'],
])('an InputError names its place: %o', (place, message) => {
  expect(new InputError('no label.', place)).toMatchObject({ name: 'InputError', message, ...place });
});

test('an unknown name is given with the valid ones', () => {
  expect(InputError.unknown('method', 'mps', new Set(['msp', 'lof'])).message).toBe(
    'Unknown method "mps". Valid: msp, lof.',
  );
  expect(InputError.unknown('option', 'k', []).message).toBe('Unknown option "k". Valid: none.');
});

test.each([
  ['ENOENT', 'a.csv: no such file or folder.'],
  ['EISDIR', 'a.csv: this is a folder, and a file is needed.'],
  ['EACCES', 'a.csv: permission denied.'],
  ['ENOSPC', 'a.csv: the original words'],
])('%s is worded for the user', (code, message) => {
  const cause = Object.assign(new Error('the original words'), { code });
  expect(InputError.fromFile('a.csv', cause)).toMatchObject({ message, cause });
});

test('a BackendError gives the reason and the remedy', () => {
  const fields = { backend: 'native', reason: 'no compiler.', remedy: 'Install one.' };
  expect(new BackendError(fields)).toMatchObject({
    ...fields,
    message: 'The native backend is not available: no compiler. Install one.',
  });
});

test('every error is an OodError under its own name', () => {
  const errors = [
    new InputError(''),
    new DownloadError('', { url: '' }),
    new BackendError({ backend: '', reason: '', remedy: '' }),
  ];
  expect(errors.filter((error) => error instanceof OodError).map(({ name }) => name)).toEqual([
    'InputError',
    'DownloadError',
    'BackendError',
  ]);
});
