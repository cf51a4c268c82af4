// Makes the repository installable by its git URL. npm runs this in its own clone, and then packs only bundle/: the ood
// command with all that it needs. In a checkout, where pnpm installs, it does nothing.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

// pacote, npm's fetcher, sets this while it prepares a git dependency.
if (process.env._PACOTE_NO_PREPARE_ && !process.env.OOD_PREPARING) {
  const env = { ...process.env, OOD_PREPARING: '1' };
  const run = (program, ...args) =>
    execFileSync(program, args, { env, stdio: 'inherit', shell: process.platform === 'win32' });
  run('npm', 'run', 'build');
  rmSync('bundle', { recursive: true, force: true });
  // npm cannot pack links, whether symbolic or hard.
  const plainFiles = ['--config.node-linker=hoisted', '--config.package-import-method=copy'];
  run('pnpm', '--filter=@ood/cli', 'deploy', '--prod', '--legacy', ...plainFiles, 'bundle');
}
