import { zipOf } from './files.ts';

export const escapeXml = (text: string): string => text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The XML of rows of text. */
export function rowsOf(rows: string[][]): string {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${escapeXml(text)}</t></is></c>`;
  return rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('');
}

/** A workbook with these rows' XML in each sheet. A sheet whose name starts with "hidden" is. */
export function workbook(sheets: Record<string, string>, parts: Record<string, string> = {}): Uint8Array {
  const names = Object.keys(sheets);
  const each = (write: (name: string, index: number) => string): string => names.map(write).join('');
  const state = (name: string): string => (name.startsWith('hidden') ? 'hidden' : 'visible');
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each((name, i) => `<sheet name="${name}" state="${state(name)}" r:id="r${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Target="/xl/s${i}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, i) => [`xl/s${i}.xml`, `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`]),
    ),
    ...parts,
  });
}
