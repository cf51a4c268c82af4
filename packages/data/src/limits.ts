/** Of a file that is held in memory. */
export const MAX_FILE_MB = 256;
/** Lower, because a parsed YAML document can take a hundred times the memory of its text. */
export const MAX_YAML_MB = 16;
/** Of one row of a table or one line of JSON Lines, in characters. */
export const MAX_ROW_LENGTH = 10_000_000;
/** Where `readTexts` cuts a text, in characters. */
export const MAX_TEXT_LENGTH = 100_000;
