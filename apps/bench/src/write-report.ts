import { join } from 'node:path';
import { writeWhole } from '@ood/core/files';
import { formatLatex, formatTable, plainText } from '@ood/report';
import { resultsPage } from '@ood/report/pages';

/** Writes the page and the tables, and prints the tables. Gives the files' names. */
export async function writeReport(report: Parameters<typeof resultsPage>[0], folder: string): Promise<string[]> {
  const tables = report.sections.map(({ table }) => table);
  const markdown = tables.map((table) => `${plainText(table.caption)}\n\n${formatTable(table)}`).join('\n\n');
  const files = {
    'report.html': resultsPage(report),
    'tables.md': `${markdown}\n`,
    'tables.tex': `${tables.map((table) => formatLatex(table)).join('\n\n')}\n`,
  };
  for (const [file, content] of Object.entries(files)) await writeWhole(join(folder, file), content);
  console.log(markdown);
  return Object.keys(files);
}
