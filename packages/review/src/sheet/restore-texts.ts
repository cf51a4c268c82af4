// A spreadsheet takes a message such as "120000000000" or "1/2" for a number or a date, and saves it as "1.2E+11" or "02-Jan".
import { textKey } from '@ood/runtime/examples';

interface Row {
  text: string;
  label: string;
  picked?: string;
  file?: string;
  line?: number;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})`;
const NUMBER = /^[+-]?[$€£]?(?:\d[\d,.]*|\.\d+)(?:e[+-]?\d+)?%?$/;
const DATE = new RegExp(String.raw`^(?:\d{1,4}|${MONTH}[a-z]*)(?:[-/., ]+(?:\d{1,4}|${MONTH}[a-z]*)){1,2}$`);
const TIME = /^(\d\d?)(?=:| ?[ap]m$)(?::(\d\d))?(?::(\d\d))? ?([ap]m)?$/;
/** What a spreadsheet writes, and people hardly do. */
const TELLTALE = new RegExp(
  String.raw`^(?:\d(?:[.,]\d+)?e[+-]\d\d|\d\d?-${MONTH}|${MONTH}-\d\d|#(?:name\?|value!|ref!|div/0!|n/a|error!))$`,
);

/** Under either convention for the decimal mark. */
function valuesOf(key: string): number[] {
  const bare = key.replace(/[$€£%]/g, '');
  return [bare.replaceAll(',', ''), bare.replaceAll('.', '').replace(',', '.')].map(Number);
}

function isSameNumber(saved: string, sent: string): boolean {
  if (!NUMBER.test(saved) || !NUMBER.test(sent) || saved.endsWith('%') !== sent.endsWith('%')) return false;
  // With an exponent only the digits that are shown are kept, and never more than fifteen.
  const [mantissa, exponent] = saved.split('e');
  const digits = exponent ? Math.min(15, mantissa.replace(/\D/g, '').length) : 15;
  const shown = exponent ? [Number(saved.replace(',', '.'))] : valuesOf(saved).slice(0, saved.includes(',') ? 2 : 1);
  const values = valuesOf(sent).slice(0, sent.includes(',') ? 2 : 1);
  return values.some((value) => shown.includes(Number(value.toPrecision(digits))));
}

const partsOf = (date: string): number[] =>
  (date.match(/\d+|[a-z]+/g) ?? []).map((part) => MONTHS.indexOf(part.slice(0, 3)) + 1 || Number(part) % 100);

/** The order of day and month depends on the country, and a missing year is filled in. */
function isSameDate(saved: string, sent: string): boolean {
  if (![saved, sent].every((key) => DATE.test(key)) || /^\d+[.,]\d+$/.test(saved)) return false;
  const left = partsOf(saved);
  return partsOf(sent).every((part) => left.includes(part) && left.splice(left.indexOf(part), 1));
}

function secondsOf(key: string): number {
  const [, hours, minutes = 0, seconds = 0, half] = TIME.exec(key) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return 3600 * hour + 60 * Number(minutes) + Number(seconds);
}

const isValue = (key: string): boolean => NUMBER.test(key) || DATE.test(key) || TIME.test(key);

/**
 * Gives each answer whose text a spreadsheet has changed its message back, where just one in the log fits. One that is
 * plainly changed and cannot be matched is left blank. Only rows that were `picked` from a log can have been changed.
 */
export function restoreTexts<Own extends Row>(
  rows: readonly Own[],
  log: readonly string[],
  warn: (message: string) => void,
): Own[] {
  let values: Map<string, string> | undefined;
  return rows.map((row) => {
    const key = textKey(row.text);
    if (!row.picked || row.picked === 'suspect' || row.label === '' || !(isValue(key) || TELLTALE.test(key)))
      return row;
    values ??= new Map(
      [...new Set(log)]
        .map((text) => [textKey(text), text] as const)
        .filter(([own]) => isValue(own) || TELLTALE.test(own)),
    );
    if (values.has(key)) return row;
    const fits = [...values].filter(
      ([sent]) => isSameNumber(key, sent) || isSameDate(key, sent) || secondsOf(key) === secondsOf(sent),
    );
    const place = `${row.file}, line ${row.line}: ${JSON.stringify(row.text)}`;
    if (fits.length === 1) {
      const [[, text]] = fits;
      warn(`${place} is read as the log's ${JSON.stringify(text)}, which a spreadsheet has changed.`);
      return { ...row, text };
    }
    if (!TELLTALE.test(key)) return row;
    warn(
      `${place} looks like a message that a spreadsheet has changed, so it is left out. Write the message there again or, if it is right, clear its "picked" cell.`,
    );
    return { ...row, label: '' };
  });
}
