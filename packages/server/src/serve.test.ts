import { expect, it } from 'vitest';
import { serve } from './serve.ts';

it.each([
  [{ worker: 2 }, 'Did you mean "workers"?'],
  [{ workers: 1.5 }, '"workers" is a whole number from 1 to 64'],
  [{ host: '0.0.0.0' }, 'needs a key'],
  [{ host: '::' }, 'needs a key'],
  [{ apiKey: '' }, 'is empty'],
  [{ apiKey: 'k', key: false }, 'Keep one of them'],
  [{ key: 'secret' }, '"key" must be true or false'],
  [{ log: 'package.json' }, "not the server's log"],
  [{ grace: -1 }, '"grace" is a whole number from 0'],
  [{ cors: 'https://example.com' }, '"cors" must be an array of strings'],
])('refuses %j before it reads the model', async (options, message) => {
  await expect(serve('missing.ood', options)).rejects.toThrow(message);
});
