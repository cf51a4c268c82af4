// "npm run -s pack" writes the tarballs to tarballs/, or to the folder that follows "--".
import { resolve } from 'node:path';
import { packAll, root } from './tarballs.mjs';

const [named] = process.argv.slice(2);
const folder = named ? resolve(named) : resolve(root, 'tarballs');
const { runtime } = packAll(folder);
console.log(`To run exported models:\n  npm install ${runtime}`);
console.log(`For the ood command and all the libraries:\n  npm install ${resolve(folder, 'all', '*.tgz')}`);
console.log('"pnpm add" takes the same files.');
