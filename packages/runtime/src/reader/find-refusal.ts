import { joinClauses, splitClauses } from './clauses.ts';
import type { Wording } from './wording.ts';

export interface Refusal {
  /** The clauses that refuse. */
  refused: string;
  /** The whole text, saying the opposite. */
  affirmed: string;
  /** The other clauses. */
  rest: string;
}

const NOT = "(?: not|n'?t)";
const REALLY = '(?: (?:really|actually|even|ever))?';
/** "I don't want to miss it" asks for the thing, and "I don't want this card" asks to be rid of it. */
const NO_REQUEST = '(?! (?:to (?:forget|miss|lose|wait|be|have to)|th(?:is|ese|ose)|(?:some|any)(?:one|body))\\b)';
const NO_ORDER =
  '(?! (?:let me |you|i|we|forget|know|understand|recogni[sz]e|see|remember|have|think|mind|\\w+ed\\b|got))';

/**
 * Ways to say that one does not want a thing, or is not so, each with what says the opposite. Other negations ("it is
 * not working", "I can't log in") report a fault, which is a request.
 */
const WAYS: [string, string][] = [
  [
    `(?:(?:do|did|would)${NOT}|no longer|never)${REALLY} (want|need|wish|require|feel|wanna|like(?= (?:to|an?) ))${NO_REQUEST}`,
    '$1',
  ],
  [`(?<=^(?:please |just |but |so )?)(?:do${NOT}|never)${NO_ORDER}(?= )`, ''],
  [`no (?:need|interest|wish|desire)${NO_REQUEST}(?: to| for| in)?`, ''],
  [`(?:do${NOT} think (?:I|we)|wo${NOT}|will not)(?: be)? (want|need)(?:ing)?${NO_REQUEST}`, '$1'],
  [`(?:did${NOT}|never) ask(?:ed)? for${NO_REQUEST}`, 'ask for'],
  [`do${NOT}${REALLY} (like|love|agree)(?=(?: \\w+)?\\W*$)`, '$1'],
  [
    `(is|'s|was)${NOT}(?=(?: very| so)? (?:what I (?:want|need)|good|great|fine|ok|okay|right|correct|true|helpful)\\W*$)`,
    '$1',
  ],
  ['(want|need) no', '$1'],
  ['(rather|prefer|decided) not', '$1'],
  [
    `(?<=^|(?:am|'m|im|'re|we are) )(?:not|no longer)${REALLY} (interested|looking|asking|trying|after|here|going|planning|feeling|doing(?= (?:so |very |too )?(?:well|good|great|fine|ok)))`,
    '$1',
  ],
  [
    `(?<=^(?:i am |i'?m |that is |that'?s )?)not(?! (?:able|sure|certain|clear|yet|in|at|on|from|an?|my|\\w+(?:ing|ed))\\b)(?= \\w+(?: \\w+){0,2}\\W*$)`,
    '',
  ],
  ['(?<=^)no(?= \\w+ (?:please|needed|required)\\W*$)', ''],
  ['(?:no|não|non) (quiero|necesito|deseo|quero|preciso|voglio|desidero|ho bisogno|mi serve)', '$1'],
  ['(?:ne )?(veux|souhaite) (?:pas|plus)(?: de)?', '$1'],
  ['pas (besoin)', '$1'],
  ['((?:will|möchte|brauche|wil|hoef)(?: \\p{L}+){0,3}?) (?:kein\\p{L}*|nicht|geen|niet)', '$1'],
  ['(?:tidak|nggak|nie|не|لا) (mau|ingin|perlu|chcę|potrzebuję|хочу|надо|нуж\\p{L}+|[أا]ريد)', '$1'],
];
const REFUSALS: [RegExp, string][] = [
  // Further into a clause, it is a circumstance of some other request.
  ...WAYS.map(([way, opposite]): [RegExp, string] => [
    new RegExp(`(?<=^(?:\\S+ ){0,3})${way}(?!\\p{L})`, 'iu'),
    opposite,
  ]),
  [/istemiyorum/i, 'istiyorum'],
  [/(?<![要想需用])不(想|需要|要|用)/, '$1'],
];

/** Given where terse refusals count too. */
interface Terse {
  wording: Wording;
  mayBeFault: boolean;
}

/** Every full refusal has one of these, and few other texts do. */
export const NEGATION: RegExp =
  /n't\b|\b(?:(?:do|did|is|was|wo|would)nt|no[nt]?|nope|não|never|pas|(?:veux|souhaite) plus|kein\w*|nicht|niet?|geen|tidak|nggak)\b|(?:^| )(?:не|لا) |istemi|不/i;
const TURN = /(?<= )(?=(?:but|so|and i|i just|instead) |please \w)/i;

/** What a clause would say without its refusal; undefined if it has none. */
function affirm(clause: string, terse?: Terse): string | undefined {
  const refusal = NEGATION.test(clause) && REFUSALS.find(([pattern]) => pattern.test(clause.slice(0, 80)));
  return refusal
    ? clause
        .replace(...refusal)
        .replace('  ', ' ')
        .trim()
    : terse &&
        without(
          clause,
          terse.mayBeFault ? [terse.wording.terseRefusal] : [terse.wording.terseRefusal, terse.wording.bareNo],
        );
}

function without(text: string, patterns: RegExp[]): string | undefined {
  const found = patterns.find((pattern) => pattern.test(text));
  return found && text.replace(found, '').trim();
}

/** Undefined if the text refuses nothing. */
export function findRefusal(text: string, terse?: Terse): Refusal | undefined {
  const declined = terse && without(text, [terse.wording.declined]);
  if (declined) return { refused: text, affirmed: declined, rest: '' };
  if (!NEGATION.test(text) && !terse?.wording.terseRefusal.test(text)) return undefined;
  const clauses = splitClauses(text)
    .flatMap((clause) => clause.text.split(TURN).map((text) => ({ ...clause, text })))
    .map((clause) => ({ ...clause, affirmed: affirm(clause.text, terse) }));
  if (!clauses.some(({ affirmed }) => affirmed)) return undefined;
  return {
    refused: joinClauses(clauses.filter(({ affirmed }) => affirmed)),
    affirmed: clauses.map(({ text, affirmed }) => affirmed || text.trim()).join(' '),
    rest: joinClauses(clauses.filter(({ affirmed, isFormula }) => !affirmed && !isFormula)),
  };
}
