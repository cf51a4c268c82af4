// Makes the repository installable by its git URL. npm runs this in its own clone, and then packs only bundle/: the ood
// command with all that it needs. In a checkout it does nothing.
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packAll, root } from './tarballs.mjs';

// pacote, npm's fetcher, sets this while it prepares a git dependency. What we start must not see it, or it would prepare again.
if (process.env._PACOTE_NO_PREPARE_) {
  delete process.env._PACOTE_NO_PREPARE_;
  const run = (command) => execSync(command, { cwd: root, stdio: 'inherit' });
  run('npm run build');
  const { all } = packAll(mkdtempSync(join(root, 'node_modules', '.tarballs-')));
  const dependencies = Object.fromEntries(Object.entries(all).map(([name, path]) => [name, `file:${path}`]));
  mkdirSync(join(root, 'bundle'));
  writeFileSync(join(root, 'bundle', 'package.json'), JSON.stringify({ private: true, dependencies }));
  // onnxruntime-node's script only fetches CUDA libraries, and where it fails npm drops the whole package.
  run('npm install --prefix bundle --ignore-scripts --no-audit --no-fund');
}
