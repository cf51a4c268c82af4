import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { resolveOptions } from '@ood/classifier';
import { METHODS } from '@ood/classifier/methods';
import { formatTable } from '@ood/report';
import { beforeAll, expect, it, vi } from 'vitest';
import { commandLine, main, published, root } from './testing/run-ood.ts';

const { launch, ood, directory } = commandLine();
const pages = [
  'README.md',
  ...(await readdir(join(root, 'docs'))).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`),
];
const read = (page) => readFile(join(root, page), 'utf8');
// Git must work whatever the user's own settings are.
const GIT = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  ...{ GIT_AUTHOR_NAME: 'a', GIT_AUTHOR_EMAIL: 'a@example.com' },
  ...{ GIT_COMMITTER_NAME: 'a', GIT_COMMITTER_EMAIL: 'a@example.com' },
};
const BENCH = `"$node" ${JSON.stringify(join(root, 'apps/bench/dist/main.js'))}`;
const runIn = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env: { ...process.env, ...GIT, OOD_CACHE: directory } })).stdout;
const run = (...command) => runIn(directory, ...command);

/** Gives what a script prints, and the folder that it ends in. */
async function shell(script, cwd) {
  const whole = `node=$0 main=$1; ood() { "$node" "$main" "$@"; }\n${script}\nprintf '\\0%s' "$PWD"`;
  return (await runIn(cwd, 'bash', '-euo', 'pipefail', '-c', whole, process.execPath, main)).split('\0');
}

beforeAll(async () => {
  for (const folder of ['datasets', 'examples', 'node_modules'])
    await symlink(join(root, folder), join(directory, folder));
});

it.each([
  'README.md',
  ...published.map((folder) => `${folder}/README.md`),
  'docs/guide.md',
  'docs/reference.md',
  'docs/augment.md',
  'docs/data.md',
  'docs/metrics.md',
  'docs/server.md',
  'docs/slots.md',
  'docs/encoders.md',
  'docs/llm.md',
])(
  'the examples of %s run',
  async (page) => {
    const blocks = [...(await read(page)).matchAll(/^```(\w+)\n(.*?)^```$/gms)];
    let cwd = directory;
    let address = '';
    let printed = '';
    expect(blocks.filter(([, language]) => ['sh', 'ts'].includes(language))).not.toEqual([]);
    for (const [, language, code] of blocks) {
      if (language === 'ts') {
        await writeFile(join(cwd, 'example.mjs'), code);
        printed = await runIn(cwd, process.execPath, 'example.mjs');
        for (const [, promised] of code.matchAll(/^console\.log\(.*\); \/\/ '(.*)'$/gm))
          expect(printed).toContain(promised);
      } else if (code.startsWith('ood serve')) {
        const { output } = launch(code.trim().replace('3000', '0').split(' ').slice(1), cwd);
        [address] = await vi.waitUntil(() => /http:\S+/.exec(output.stderr), 60_000);
      } else if (language === 'sh') {
        const script = code
          .replaceAll('npm run -s ood --', 'ood')
          .replace(/npx ood-bench|npm run -s bench --/g, () => BENCH)
          .replaceAll('http://127.0.0.1:3000', address);
        [printed, cwd] = await shell(script, cwd);
      } else if (language === 'text') {
        const withoutFigures = (text) => text.replace(/\d\.\d+/g, '');
        expect(withoutFigures(printed)).toContain(withoutFigures(code).trimEnd());
      }
    }
  },
  600_000,
);

it("the example project passes its workflow's steps", async () => {
  const cwd = join(directory, 'project');
  await cp(join(root, 'examples/project'), cwd, { recursive: true });
  const workflow = await read('examples/project/.github/workflows/build.yml');
  const steps = [...workflow.matchAll(/^ +(?:run: )?((?:git|npx) .*)$/gm)].map(([, step]) =>
    step.replace('npx --no -- ', ''),
  );
  const start = ['git init -q', 'git add .', 'git commit -qm start', 'BASE=HEAD RUNNER_TEMP=..'];
  const [printed] = await shell([...start, ...steps].join('\n'), cwd);
  expect(printed).toContain('Passed: accuracy>=');
  expect(printed).toContain('right and wrong on the same texts');
});

/** As GitHub makes them: in lower case, without punctuation, and with hyphens for spaces. */
const anchorsOf = (page) =>
  [...page.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(pages)('the links of %s lead to a page and a heading', async (page) => {
  for (const [, file, anchor] of (await read(page)).matchAll(/\]\(([\w./-]+\.md)(?:#([\w-]+))?\)/g)) {
    const target = join(dirname(page), file);
    expect(existsSync(join(root, target)), target).toBe(true);
    if (anchor) expect(anchorsOf(await read(target)), target).toContain(anchor);
  }
});

it("the architecture page's detector trains and predicts", async () => {
  const [, code] = /^```js\n(.*?)^```$/ms.exec(await read('docs/architecture.md'));
  const built = code.replace(
    /'(\..*)\.ts'/g,
    (_, path) => `'${pathToFileURL(join(root, `packages/papers/dist/baselines/${path}.js`))}'`,
  );
  const use = `import { readExamples, train } from '@ood/classifier';
    const model = await train(await readExamples('datasets/sample/train.csv'), { method: margin });
    console.log((await model.predict('set an alarm for seven')).label);`;
  await writeFile(join(directory, 'margin.mjs'), built + use);
  expect(await run(process.execPath, 'margin.mjs')).toBe('set_alarm\n');
});

it.each([
  ['export doctor cache', []],
  ['train predict eval calibrate convert', ['data']],
  ['augment', ['augment', 'data']],
  ['init build', ['project', 'data']],
  ['serve', ['server']],
  ['check discover ask learn compare review', ['review', 'data']],
])('the reference, or the page that it links to, has every flag of: %s', async (commands, linked) => {
  const reference = (await Promise.all(['reference', 'llm', ...linked].map((name) => read(`docs/${name}.md`)))).join();
  for (const command of commands.split(' ')) {
    for (const [flag] of (await ood([command, '--help'])).stdout.matchAll(/(?<=^ {2})--[\w-]+/gm))
      expect(reference).toContain(flag);
  }
});

/** A method's variants are left out where all of them are meant. */
function listMethods(names) {
  const stemOf = (name) => name.split('-')[0];
  const listed = names.map((name) => {
    const variants = METHODS.filter((method) => stemOf(method.name) === stemOf(name));
    return variants.length > 1 && variants.every((method) => names.includes(method.name)) ? `${stemOf(name)}…` : name;
  });
  return [...new Set(listed)].join(', ');
}

const groups = (items, keyOf) =>
  [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));

it('the tables of methods and options are those of the registry', async () => {
  const uses = METHODS.flatMap((method) =>
    Object.entries(method.options).map(([name, { description }]) => ({
      name,
      description,
      method: method.name,
      fallback: String(resolveOptions(method)[name] ?? ''),
    })),
  );
  const optionRows = groups(uses, (use) => `${use.name} ${use.description}`).map((option) => {
    const defaults = groups(option, (use) => use.fallback).map(
      (alike) => listMethods(alike.map((use) => use.method)) + (alike[0].fallback && `: ${alike[0].fallback}`),
    );
    return [`\`${option[0].name}\``, option[0].description, defaults.join('; ')];
  });
  const labelFree = listMethods(METHODS.filter((method) => method.labelFree).map(({ name }) => name));
  const page = [
    '# Methods and options',
    `This page is generated from the registry. [Methods](methods.md) says how they work. A name with … stands for all its variants. The label-free methods, ${labelFree}, name no intent.`,
    '## Methods',
    formatTable({ header: ['Method', 'Score'], rows: METHODS.map(({ name, summary }) => [`\`${name}\``, summary]) }),
    '## Options',
    formatTable({ header: ['Option', 'Meaning', 'Methods and defaults'], rows: optionRows.sort() }),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(join(root, 'docs/method-tables.md'));
});
