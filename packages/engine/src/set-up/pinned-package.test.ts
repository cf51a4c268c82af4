import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { create } from 'tar';
import { expect, it, onTestFinished, vi } from 'vitest';
import { fetchPackage, findPackage } from './pinned-package.ts';

/** A registry of one package, which npm is set to use. */
async function startRegistry() {
  const folder = await temporaryFolder();
  const manifest = { name: 'tiny', version: '1.0.0', scripts: { prepack: 'exit 1', install: 'exit 1' } };
  mkdirSync(join(folder, 'package'));
  for (const file of ['package.json', 'wanted.js', 'unwanted.js'])
    writeFileSync(join(folder, 'package', file), JSON.stringify(manifest));
  const tarball = await create({ cwd: folder, gzip: true }, ['package']).concat();
  let downloads = 0;
  const server = createServer(({ url, headers }, response) => {
    const versions = { '1.0.0': { ...manifest, dist: { tarball: `http://${headers.host}/tiny.tgz` } } };
    if (url === '/tiny.tgz') downloads++;
    response.end(url === '/tiny.tgz' ? tarball : JSON.stringify({ name: 'tiny', versions }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const settings = {
    registry: `http://127.0.0.1:${server.address().port}`,
    cache: join(folder, 'npm'),
    noproxy: '127.0.0.1',
    offline: 'false',
  };
  for (const [name, value] of Object.entries(settings)) {
    vi.stubEnv(`npm_config_${name}`, value);
    vi.stubEnv(`NPM_CONFIG_${name.toUpperCase()}`, value);
  }
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
  return {
    pinned: { name: 'tiny', version: '1.0.0', integrity, backend: 'native', needs: (path) => path === 'wanted.js' },
    cache: new Cache({ directory: join(folder, 'cache') }),
    downloads: () => downloads,
  };
}

it("fetches from the user's registry, once, only the files that it needs", async () => {
  const { pinned, cache, downloads } = await startRegistry();
  expect(findPackage(pinned, cache)).toBeUndefined();
  const [first, second] = await Promise.all([fetchPackage(pinned, { cache }), fetchPackage(pinned, { cache })]);
  expect([second, findPackage(pinned, cache), downloads()]).toEqual([first, first, 1]);
  expect(readdirSync(first)).toEqual(['package.json', 'wanted.js']);
});

it('keeps nothing of a package whose checksum differs', async () => {
  const { pinned, cache } = await startRegistry();
  await expect(fetchPackage({ ...pinned, integrity: 'sha512-other' }, { cache })).rejects.toThrow('checksum differs');
  expect(readdirSync(cache.path('native'))).toEqual([]);
});

it('says how to go on when the registry lacks it', async () => {
  const { pinned, cache } = await startRegistry();
  await expect(fetchPackage({ ...pinned, version: '2.0.0' }, { cache })).rejects.toThrow(/ETARGET.*add tiny@2.0.0 to/);
});
