import { expect, it } from 'vitest';
import { commandLine, root, sample } from './testing/run-ood.ts';

const { ood } = commandLine();
const method = `${root}apps/bench/examples/length.mjs`;

it("trains with a module of one's own, and opens the model only when that module is named again", async () => {
  const trained = await ood(['train', sample('train'), '--out', 'own.ood', '--method', method]);
  expect(trained.stdout).toContain('length');
  expect(trained.stderr).toMatch(/aims at a false-reject rate of 10(\.0)?%, .* kept out of training/);
  const { stdout } = await ood(['predict', 'own.ood', 'word '.repeat(100), '--json', '--method', method]);
  expect(JSON.parse(stdout).reason).toBe('unfamiliar');
  expect((await ood(['predict', 'own.ood', 'hello'])).stderr).toContain('--method');
});
