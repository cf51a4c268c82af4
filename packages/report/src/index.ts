export { BECAUSE_WORDS } from './because-words.ts';
export { formatLatex } from './format-latex.ts';
export { formatTable, type Table } from './format-table.ts';
export { percent } from './percent.ts';
export { plainCell, plainJson, plainText } from './plain-text.ts';
export { createProgressLog, formatDuration, type ProgressLog } from './progress-log.ts';
