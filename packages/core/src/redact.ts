// Web-standard code only: it runs in browsers and functions too. Each pattern is bounded or unambiguous, so time is linear.

/** Scripts that are written without spaces are left out, or an address would take its whole sentence with it. */
const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}`;
const ADDRESS_LIKE = new RegExp(String.raw`[${LETTER}\p{N}_](?:[${LETTER}\p{N}_.%+'@＠-]*[${LETTER}\p{N}])?`, 'gu');
const DOMAIN = /[@＠][^@＠]+\.\p{L}{2}/u;
const EMAIL_STAND_IN = 'someone@example.com';

/** Groups of digits, of any script, with what people type between the groups of one number. */
const NUMBER = /\p{Nd}+(?:(?:[\p{Zs}\p{Pd}./]| [-/] | {2}|\)[ -]?| ?\()\p{Nd}+)*/gu;
const DIGIT = /\p{Nd}/u;
const DIGITS = /\p{Nd}/gu;

/** How the digits of a card are grouped, where they are: 16 and 19 for most, 15 for Amex, 14 for Diners, 13 for old Visas. */
const CARD_GROUPS = [
  [4, 4, 4, 4],
  [4, 4, 4, 4, 3],
  [4, 6, 5],
  [4, 4, 4, 3],
  [4, 6, 4],
  [4, 4, 4, 2],
  [4, 4, 4, 1],
  [8, 8],
];
/** Banks' cards start with 2 to 6, and RuPay's and UnionPay's with 8 too. */
const CARD = /^[2-68]\d{12,18}$/;
const NORTH_AMERICAN_PHONE = /(?<!\d)\d{3}(?:\)[ -]?|[ .-])\d{3}[ .-]\d{4}(?!\d)/;
const DATE = /^(?:\d{4}([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(?:\d{4}|\d\d))(?: |$)/;

/** A local phone number has 7 digits, and an international one at most 15 (E.164). */
const [FEWEST_DIGITS, MOST_PHONE_DIGITS] = [7, 15];

/** How much of the text before a number may say what it is: about six words. */
const CUE_CHARACTERS = 40;
const REFERENCE_CUE =
  /(?:\b(?:order|invoice|tracking|ticket|booking|reference|ref|confirmation|serial|case|parcel|shipment|transaction|isbn|imei|sku)(?:\W{1,3}(?:number|no|nr|id|code|is|was)){0,3}\W{0,3}|#|\p{L}-)$/iu;
const CARD_CUE = /\b(?:card|visa|mastercard|amex|cc)\b/i;
const PHONE_CUE =
  /\b(?:(?:tele|cell)?phone|tel|tel[eé]fono|t[eé]l[eé]phone|telefon\w*|mobile|cell|fax|whatsapp|sms|call|dial|(?:text|ring|reach|contact) (?:me|us|him|her)|reached|(?:my|his|her|our|new|contact) number)\b/i;

/**
 * Replaces the card numbers, email addresses and phone numbers of a text by stand-ins of the same kind, so that a model still
 * sees what sort of thing stood there. Other numbers, such as an order's, stay. Masking a masked text changes nothing.
 *
 * @example
 * redact('order 88213: call 415-555-2671 or ann@mail.org'); // 'order 88213: call 000-000-0000 or someone@example.com'
 */
export function redact(text: string): string {
  const masked = text.replace(ADDRESS_LIKE, (word) => (DOMAIN.test(word) ? EMAIL_STAND_IN : word));
  return masked.replace(NUMBER, (number: string, start: number) => {
    if (number.length < FEWEST_DIGITS) return number;
    // With its digits blanked, what stands before a number reads the same in a masked text.
    const before = masked.slice(Math.max(0, start - CUE_CHARACTERS), start).replace(DIGITS, '0');
    const plain = number
      .replace(DIGITS, digitValue)
      .replace(/\p{Zs}/gu, ' ')
      .replace(/\p{Pd}/gu, '-');
    // What is joined on, such as a card's expiry date and security code, goes with it.
    return holdsCard(plain, before) || holdsPhone(plain, before) ? number.replace(DIGITS, '0') : number;
  });
}

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  if (code < 0x80) return digit;
  let place = 0;
  while (DIGIT.test(String.fromCodePoint(code - place - 1))) place++;
  return String(place % 10);
}

function holdsCard(number: string, before: string): boolean {
  const groups = number.split(/\D+/);
  const isReference = REFERENCE_CUE.test(before);
  // A card with a slip in it fails the check digit, and is still nearly all of a card.
  const isAnnounced = CARD_CUE.test(before) && !isReference;
  const isCard = (digits: string): boolean => CARD.test(digits) && (isAnnounced || passesLuhn(digits));
  if (isAnnounced && isCard(groups.join(''))) return true;
  return groups.some(
    (group, start) =>
      (!isReference && isCard(group)) ||
      CARD_GROUPS.some(
        (lengths) =>
          lengths.every((length, offset) => groups[start + offset]?.length === length) &&
          isCard(groups.slice(start, start + lengths.length).join('')),
      ),
  );
}

function passesLuhn(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

function holdsPhone(number: string, before: string): boolean {
  const digits = number.replace(/\D/g, '');
  if (digits.length < FEWEST_DIGITS || DATE.test(number)) return false;
  if (/[+＋]\(?$/.test(before) && digits.length >= 8) return true;
  if (REFERENCE_CUE.test(before)) return false;
  if (NORTH_AMERICAN_PHONE.test(number)) return true;
  if (digits.length > MOST_PHONE_DIGITS) return false;
  // Most countries dial 0 before an area's code, and 00 before a country's.
  const isDialled = digits.length >= 10 && /^00?[1-9]/.test(number);
  return isDialled || PHONE_CUE.test(before);
}
