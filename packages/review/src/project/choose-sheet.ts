import { basename, resolve } from 'node:path';
import picomatch from 'picomatch';
import { byName, nameIn, type ProjectFiles, pathIn } from './find-files.ts';
import { listOf, type Project } from './read-project.ts';

/**
 * The sheet for new answers, which must be one that a build reads. Unless one is given it is today's, or else the last that
 * there is, so that its answers hold over earlier ones.
 */
export function chooseSheet(project: Project, { answers }: ProjectFiles, given?: string): string {
  const patterns = listOf(project.settings.answers);
  const isRead = (path: string): boolean =>
    answers.some((own) => resolve(own) === resolve(path)) ||
    patterns.some((pattern) => picomatch.isMatch(nameIn(project.file, path), pattern));
  if (given !== undefined) {
    if (isRead(given)) return given;
    throw project.problem(
      ['answers'],
      `no build would read ${given}. Give a sheet that "answers" names, or add it there.`,
    );
  }
  const stem = `review-${new Date().toISOString().slice(0, 10)}`;
  const today = pathIn(project, (patterns.at(-1) ?? '').replace('**/', '').replace('*', stem));
  const last = answers.findLast((path) => /\.csv$/i.test(path));
  const isUsable = /^[^*?{[]+\.csv$/i.test(basename(today)) && isRead(today);
  if (isUsable && (last === undefined || byName(last, today) <= 0)) return today;
  if (last !== undefined) return last;
  throw project.problem(['answers'], 'the project has no place for answers. Add the line "answers: [answers/*.csv]".');
}
