// Numbers in digits or in English words, and amounts of money.
import type { Matcher, Reading } from './match.ts';
import { fold, type Word } from './split-words.ts';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const NUMBER_WORDS = new Map<string, number>([
  ...SMALL.split(' ').map((word, value) => [word, value] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, at) => [word, 20 + 10 * at] as const),
]);
const SCALES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, 万: 1e4 }));

const NAMES = {
  USD: '$ dollar dollars buck bucks dollari dolares',
  EUR: '€ euro euros',
  GBP: '£ pound pounds quid',
  JPY: '¥ yen 円',
  CNY: 'yuan rmb 元',
  INR: '₹ rupee rupees rs',
  RUB: '₽ ruble rubles руб рублей рубля',
  KRW: '₩',
  IDR: 'rp rupiah',
  KZT: '₸ tenge теңге тенге',
  CHF: 'franc francs franken',
  ...Object.fromEntries('CAD AUD NZD BRL MXN SEK NOK DKK PLN CZK ZAR SGD HKD AED'.split(' ').map((code) => [code, ''])),
};
const CURRENCIES = new Map(
  Object.entries(NAMES).flatMap(([code, names]) =>
    `${code} ${names}`.split(' ').map((name) => [fold(name), code] as const),
  ),
);
/** What stands before $ in another country's money. */
const DOLLARS = new Map(
  Object.entries({ us: 'USD', c: 'CAD', ca: 'CAD', a: 'AUD', au: 'AUD', nz: 'NZD', hk: 'HKD', s: 'SGD', r: 'BRL' }),
);

/** 1,234.50 and 1.234,50 are the same. A lone comma before three digits groups them, and a lone point never does. */
function ofDigits(digits: string): number | undefined {
  if (/^\d+(?:\.\d+)?$/.test(digits)) return Number(digits);
  if (/^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/.test(digits)) return Number(digits.replaceAll(',', ''));
  if (/^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/.test(digits))
    return Number(digits.replaceAll('.', '').replace(',', '.'));
  return undefined;
}

interface Counted {
  value: number;
  /** The word after it. */
  next: number;
  /** The letters that are joined to its digits, as in 20eur. */
  unit: string;
  digits: string;
}

function numberAt(text: string, words: readonly Word[], first: number): Counted | undefined {
  const formAt = (at: number): string => words[at]?.form ?? '';
  const [, before = '', written = '', after = ''] = /^(\p{L}*)(\d[\d.,]*)(\p{L}*)$/u.exec(formAt(first)) ?? [];
  if (written) {
    let [digits, next] = [written, first + 1];
    // 1 000, 1'250 and 1 250,50. Unless its space is a non-breaking one, "2 250" is more likely two numbers.
    while (/^\d{1,3}(?:,\d{3})*$/.test(digits) && !after) {
      const gap = Number(formAt(next) === "'");
      const [, group, decimals] = /^(\d{3})(?:[.,](\d{1,2}))?$/.exec(formAt(next + gap)) ?? [];
      if (!group || !(gap || group[0] === '0' || decimals || /[\u00a0\u202f]/.test(text[words[next].start - 1]))) break;
      digits += decimals ? `,${group}.${decimals}` : `,${group}`;
      next += gap + 1;
    }
    const value = ofDigits(digits);
    if (value === undefined || value > Number.MAX_SAFE_INTEGER) return undefined;
    if (after === 'k') return { value: value * 1000, next, unit: before, digits: '' };
    const scale = SCALES.get(formAt(next));
    return { value: value * (scale ?? 1), next: scale ? next + 1 : next, unit: before + after, digits };
  }
  let [total, group, next] = [0, 0, first];
  for (let at = first; at < words.length; at++) {
    const [small, scale] = [NUMBER_WORDS.get(formAt(at)), SCALES.get(formAt(at))];
    const isJoint =
      at > first && at === next && (formAt(at) === '-' || (formAt(at) === 'and' && SCALES.has(formAt(at - 1))));
    if (isJoint || (at === first && formAt(at) === 'a' && SCALES.has(formAt(at + 1)))) continue;
    const hasRoom =
      next === first ||
      (group + total > 0 && (group % 100 === 0 || (group % 10 === 0 && group % 100 >= 20 && (small ?? 10) < 10)));
    if (small !== undefined && hasRoom) group += small;
    else if (scale && scale < 1000 && group < 100) group = (group || 1) * scale;
    else if (scale && scale >= 1000 && (group > 0 || next === first))
      [total, group] = [total + (group || 1) * scale, 0];
    else break;
    next = at + 1;
  }
  return next > first ? { value: total + group, next, unit: '', digits: '' } : undefined;
}

function* numbersIn(text: string, words: readonly Word[]): Generator<Counted & { first: number }> {
  for (let first = 0; first < words.length; first++) {
    const number = numberAt(text, words, first);
    if (!number) continue;
    yield { ...number, first };
    first = number.next - 1;
  }
}

const isJoined = (words: readonly Word[], at: number): boolean => at > 0 && words[at - 1].end === words[at].start;

/** Takes in a minus sign before the word `first`. */
function signed(words: readonly Word[], first: number, next: number, value: number): Reading {
  const isNegative = isJoined(words, first) && /^[-−]$/.test(words[first - 1].form) && !isJoined(words, first - 1);
  return {
    start: words[isNegative ? first - 1 : first].start,
    end: words[next - 1].end,
    value: isNegative ? -value : value,
  };
}

export const matchNumbers: Matcher = (text, words) =>
  [...numbersIn(text, words)].flatMap(({ first, next, value, unit }) =>
    unit ? [] : [signed(words, first, next, value)],
  );

export const matchAmounts: Matcher = (text, words) => {
  const found: Reading[] = [];
  let taken = 0;
  for (let { first, next, value, unit, digits } of numbersIn(text, words)) {
    const named = (at: number): string | undefined => (at < taken ? undefined : CURRENCIES.get(words[at]?.form));
    // In "order 77231 $20" the sign is the second number's.
    const opensNext = next + 1 < words.length && isJoined(words, next + 1) && /^\d/.test(words[next + 1].form);
    let [before, after] = [named(first - 1), opensNext ? undefined : named(next)];
    if (unit) [before, after] = [undefined, undefined];
    let currency = unit ? CURRENCIES.get(unit) : (after ?? before);
    if (!currency) continue;
    if (before) first--;
    if (after) next++;
    const country = words[first].form === '$' && isJoined(words, first) && DOLLARS.get(words[first - 1].form);
    if (country) [currency, first] = [country, first - 1];
    // No money has thousandths, so in 1.500 € the point groups digits.
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits) && value === Number(digits)) value = Number(digits.replace('.', ''));
    const centsAt = next + Number(words[next]?.form === 'and');
    const cents = numberAt(text, words, centsAt);
    if (cents && /^(?:cents?|pence)$/.test(words[cents.next]?.form ?? ''))
      [value, next] = [(100 * value + cents.value) / 100, cents.next + 1];
    found.push({ ...signed(words, first, next, value), currency });
    taken = next;
  }
  return found;
};
