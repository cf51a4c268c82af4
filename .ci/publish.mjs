// Publishes the versions that the registry lacks. Trusted publishing needs each package to name the repository that built it,
// which only the workflow knows.
import { execFileSync } from 'node:child_process';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
if (!server || !repository) throw new Error('Packages are published only by the Release workflow.');

const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
run('pnpm', '-r', 'exec', 'npm', 'pkg', 'set', 'repository.type=git', `repository.url=git+${server}/${repository}.git`);
run('changeset', 'publish');
