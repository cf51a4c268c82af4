/** The columns that every sheet is written with. */
export const USUAL_COLUMNS: readonly string[] = ['text', 'label', 'suggested', 'picked', 'count', 'ranking'];

/** A sheet gains these with a language model's first answer: its name, its own answer, and how far it is trusted. */
export const TEACHER_COLUMNS: readonly string[] = ['by', 'said', 'trust'];

/** Any other column is a person's own. */
export const SHEET_COLUMNS: readonly string[] = [...USUAL_COLUMNS, ...TEACHER_COLUMNS];
