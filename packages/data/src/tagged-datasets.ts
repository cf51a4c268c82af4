// The datasets whose words have BIO tags.
import type { Example } from './example.ts';
import { slotsOf } from './formats/seq-in.ts';
import type { SplitFile } from './manifest.ts';

export async function fromSeqIn(
  content: string,
  file: SplitFile,
  read: (file: SplitFile) => Promise<string>,
): Promise<Example[]> {
  const linesOf = (text: string): string[] =>
    text
      .trim()
      .split('\n')
      .map((line) => line.trim());
  const beside = async (name: 'seq.out' | 'label'): Promise<string[]> =>
    linesOf(
      await read({
        path: file.path.replace(/seq\.in$/, name),
        url: file.url?.replace(/seq\.in$/, name),
        sha256: file.beside?.[name],
      }),
    );
  const [tags, labels] = [await beside('seq.out'), await beside('label')];
  return linesOf(content).map((text, row) => ({ text, label: labels[row], slots: slotsOf(text, tags[row]) }));
}

/** A line has a word's number, the word, the intent and the tag. Japanese gets no spaces, as people write it. */
export function fromXsid(content: string): Example[] {
  return content
    .trim()
    .split('\n\n')
    .map((block) => {
      const lines = block.split('\n').flatMap((line) => (/^\d/.test(line) ? [line.split('\t')] : []));
      const [spaced, tags] = [1, 3].map((column) => lines.map((line) => line[column]).join(' '));
      const close = (text: string): string => (/\p{sc=Hiragana}/u.test(spaced) ? text.replaceAll(' ', '') : text);
      const slots = slotsOf(spaced, tags).map(({ name, start, end }) => ({
        name,
        start: close(spaced.slice(0, start)).length,
        end: close(spaced.slice(0, end)).length,
      }));
      return { text: close(spaced), label: lines[0][2], slots };
    });
}
