// What is published. "npm run refresh" accepts a change to an API.
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { publint } from 'publint';
import { expect, it } from 'vitest';
import { commandLine, published, root } from './testing/run-ood.ts';

const { ood, directory } = commandLine();
// Other entries are where our own packages meet, and are promised to no one.
const pages = [
  ...(await readdir(join(root, 'docs'))).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`),
  ...['.', ...published].map((folder) => `${folder}/README.md`),
];
const texts = await Promise.all(pages.map((page) => readFile(join(root, page), 'utf8').catch(() => '')));
const documented = new Set(texts.join().match(/@ood\/[a-z/-]+/g));
const entries = [];
for (const folder of published) {
  const { exports = {} } = JSON.parse(await readFile(join(root, folder, 'package.json'), 'utf8'));
  for (const [path, { types }] of Object.entries(exports).filter(
    ([path]) => path === '.' || documented.has(`@ood/${basename(folder)}${path.slice(1)}`),
  ))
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
