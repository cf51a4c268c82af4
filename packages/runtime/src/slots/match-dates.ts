// Vite cannot resolve the library's entry for each language, so all of them come in one file.
import type { ParsedResult } from 'chrono-node';
import { de, en, es, fr, id, it, ja, nl, pt, ru, sv, uk, zh } from 'chrono-node';
import type { Matcher } from './match.ts';
import type { SlotDeclaration } from './slot-data.ts';

const LOCALES = { de, en, es, fr, id, it, ja, nl, pt, ru, sv, uk, zh };

const two = (value: number | null): string => String(value).padStart(2, '0');

/** The day, with the time of day if the words give one. It is on the speaker's clock, and so has no zone. */
function toIso({ start }: ParsedResult): string {
  const day = `${start.get('year')}-${two(start.get('month'))}-${two(start.get('day'))}`;
  return start.isCertain('hour') ? `${day}T${two(start.get('hour'))}:${two(start.get('minute'))}` : day;
}

/** The library would move even these into the future. */
const BACKWARD = /\b(?:last|past|previous|ago|yesterday)\b/i;
/** The library reads "now" in "cancel it now", and lengths of time such as "for a second" and "for 2 days". */
const NO_DATE = /^(?:now|for\b.*|(?:an? |the )?second)$/i;

export function matchDates({ language = 'en', prefer = 'future' }: SlotDeclaration): Matcher {
  const parser = language === 'en-GB' ? en.GB : LOCALES[language].casual;

  function read(result: ParsedResult, now: Date): string {
    const again = (reference: Date, forwardDate: boolean): string =>
      toIso(parser.parse(result.text, reference, { forwardDate })[0] ?? result);
    const { start } = result;
    const isOpen = !start.isCertain('year') && !BACKWARD.test(result.text);
    if (!isOpen) return toIso(result);
    if (prefer === 'future') return again(now, true);
    if (start.date() <= now || start.date().toDateString() === now.toDateString()) return toIso(result);
    const earlier = new Date(now);
    earlier.setDate(now.getDate() - (start.isCertain('month') ? 365 : 7));
    return again(earlier, true);
  }

  return (text, _, now = new Date()) =>
    parser
      .parse(text, now)
      .filter((result) => !NO_DATE.test(result.text))
      .map((result) => ({ start: result.index, end: result.index + result.text.length, value: read(result, now) }));
}
