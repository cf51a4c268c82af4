// What is published. "npm run refresh" accepts a change to an API.
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { publint } from 'publint';
import { expect, it } from 'vitest';
import { commandLine, published, root } from './testing/run-ood.ts';

const { ood, directory } = commandLine();
const entries = [];
for (const folder of published) {
  const { exports = {} } = JSON.parse(await readFile(join(root, folder, 'package.json'), 'utf8'));
  for (const [path, { types }] of Object.entries(exports).filter(([path]) => !path.startsWith('./internal')))
    entries.push([basename(folder) + path.slice(1).replace('/', '-'), folder, types]);
}

it.each(published)('%s passes publint', async (folder) => {
  const { messages } = await publint({ pkgDir: join(root, folder), level: 'warning', pack: 'npm' });
  expect(messages).toEqual([]);
});

it.each(entries)('the API of %s is the listed one', async (name, folder, types) => {
  const [projectFolder, entry] = [join(root, folder), join(root, folder, types)];
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
    skipLibCheck: true,
  };
  const quiet = { default: { logLevel: 'none', addToApiReportFile: false } };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      // What a package passes on from the runtime's internal entry is its own promise, so the signature is listed.
      // The extractor fails on a type that it meets both there and through the engine, unless that is bundled too.
      bundledPackages: ['@ood/runtime', ...(name === 'models' ? ['@ood/engine'] : [])],
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: directory,
        reportTempFolder: directory,
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  });
  expect(
    Extractor.invoke(config, {
      localBuild: true,
      messageCallback: (message) => Object.assign(message, { handled: true }),
    }).errorCount,
  ).toBe(0);
  const [, listing] = /```ts\n(.*)```/s.exec(await readFile(join(directory, `${name}.api.md`), 'utf8'));
  await expect(`${listing.replace(/^ *\/\/.*\n/gm, '').trim()}\n`).toMatchFileSnapshot(
    join(root, 'api', `${name}.txt`),
  );
});

it("the command's flags are the listed ones", async () => {
  const commands = [...(await ood(['--help'])).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(
    ([, command]) => command,
  );
  const usages = await Promise.all(commands.map(async (command) => (await ood([command, '--help'])).stdout));
  const listing = usages.flatMap((usage) => usage.match(/^Usage.*|^ {2}--\S+(?: <\S+>)?/gm));
  await expect(`${listing.join('\n')}\n`).toMatchFileSnapshot(join(root, 'api/cli.txt'));
});
