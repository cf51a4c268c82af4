/** The columns that a sheet is written with. Any other is a person's own. */
export const SHEET_COLUMNS: readonly string[] = ['text', 'label', 'suggested', 'picked', 'count', 'ranking'];
