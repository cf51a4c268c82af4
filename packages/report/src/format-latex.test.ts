import { expect, it } from 'vitest';
import { formatLatex } from './format-latex.ts';

it('sets every cell as text, and fills short rows', () => {
  const rows = [['[a]_b & \\input{c}', '9.5 ± 1'], ['50%']];
  expect(
    formatLatex({ caption: '#1 $', header: ['Method', 'F1'], rows, align: ['left', 'right'] })
      .split('\n')
      .slice(2, -3),
  ).toEqual([
    '\\caption{\\#1 \\$}',
    '\\begin{tabular}{lr}',
    '\\hline',
    'Method & F1 \\\\',
    '\\hline',
    '{[}a]\\_b \\& \\textbackslash{}input\\{c\\} & 9.5 $\\pm$ 1 \\\\',
    '50\\% &  \\\\',
  ]);
});
