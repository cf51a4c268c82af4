/** A line under which nothing is the writer's request: the mark of a signature, or the head of a quoted message. */
const END_OF_MESSAGE =
  /^(?:[-_=*]{2,}$|[-_]{2,} ?\p{L}.{0,40}[-_]{2,}$|sent (?:from|via) |get outlook|(?:from|von|de|da|van): .*@|.{0,160}(?:wrote|schrieb.{0,80}|a écrit ?|escribió|escreveu|ha scritto|schreef.{0,80}|писала?|写道):$)/iu;
const HEADER = /^(?:from|to|cc|date|sent): /i;
const SUBJECT = /^(?:(?:subject|re|fwd?): ?)+/i;
/** An address or a number to be reached at, with at most a label. */
const CONTACT = /^(?:[\p{L} .-]{1,12}: ?)?(?:\S+@\S+|(?:https?:|www\.)\S+|\+?[\d ().-]{9,})$/u;

/** An email without its headers, quoted replies and marked signature. If nothing else is there, the text as it is. */
export function ownLines(text: string): string {
  if (!text.includes('\n')) return text;
  const own: string[] = [];
  const lines = text.split('\n');
  for (const [at, line] of lines.entries()) {
    if (END_OF_MESSAGE.test(line)) {
      // Where the quotation is marked line by line, a reply may follow it.
      if (own.length > 0 && !lines[at + 1]?.startsWith('>')) break;
    } else if (!line.startsWith('>') && !HEADER.test(line) && !CONTACT.test(line)) {
      own.push(line.replace(SUBJECT, ''));
    }
  }
  return own.join('\n').trim() || text;
}
