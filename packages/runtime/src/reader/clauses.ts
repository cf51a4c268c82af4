export interface Clause {
  /** With the punctuation and the space that follow it. */
  text: string;
  /** Whether it is one of the set phrases that open or close a message. */
  isFormula: boolean;
}

const HELLO =
  'h+e+l+o+|hi+|hey+|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening|day)|excuse me|hola|buen[oa]s (?:d[ií]as|tardes|noches)|bonjour|bonsoir|salut|hall?o|guten (?:tag|morgen|abend)|ciao|salve|buon(?:giorno|asera)|ol[aá]|oi|bom dia|boa (?:tarde|noite)|hej|hoi|cześć|dzień dobry|merhaba|selam|selamat (?:pagi|siang|sore|malam)|привет|здравствуйте|добрый день|مرحبا|السلام عليكم|नमस्ते';
const ADDRESSEE = 'there|again|all|everyone|guys|folks|team|support|bot|friend|mate|sir|madam';
const PLEASANTRY =
  "(?:i )?hope (?:you(?:'?re?| are)|all is) (?:(?:doing )?(?:well|good|ok)|having a \\w+ (?:day|week))|how are you(?: doing)?(?: today)?|(?:sorry|apologies) (?:to|for|if)(?: \\w+){1,5}? but|sorry to (?:bother|trouble) you|(?:just a |i have a )?quick question";
const THANKS =
  '(?:many |ok )?(?:thanks|thank (?:you|u)|thx|tia|cheers)(?: (?:so|very) much| a ?(?:lot|million|bunch)| again| kindly)?(?: in advance)?(?: for (?:your|the|any) (?:help|time))?';
const GOODBYE =
  "(?:(?:kind|best|warm) )?regards|best wishes|sincerely|much appreciated|(?:good)?bye(?: for now)?|have a (?:nice|good|great|lovely) (?:day|one|weekend)|(?:muchas )?gracias|saludos|merci(?: beaucoup| d'avance)?|cordialement|danke(?: schön)?|vielen dank|grazie(?: mille)?|(?:muito )?obrigad[oa]|bedankt|tack|dziękuję|teşekkür(?:ler| ederim)|terima kasih|спасибо|شكرا|धन्यवाद";

/** Set phrases part from the request even where no punctuation does. */
const OPENING = new RegExp(
  `^(?:(?:(?:${HELLO})(?: (?:${ADDRESSEE}))*|${PLEASANTRY})(?:(?:[\\s,.!?:;،]|(?<= )[-–—])+|$)|(?:[你您]好|こんにちは|すみません)[\\s,.!、。]*)+`,
  'iu',
);
const CLOSING = new RegExp(
  `(?:(?<=^|[\\s,.!?])(?:(?:${THANKS}|${GOODBYE})(?:[\\s,.!]+(?:and )?|$)){1,3}(?!to\\b|for\\b|in\\b)\\p{L}{0,12}|谢谢|ありがとう(?:ございます)?)[\\s.!。]*$`,
  'iu',
);
const CLAUSE_END =
  /(?<=[,;:!?،؟।]\s|(?<!\b(?:Mr|Mrs|Ms|Dr|St|vs|\p{Lu}))\.\s|\s[-–—]\s|\n|[。、]|[\p{sc=Han}\p{sc=Hiragana}][,!?])(?!\s)/u;
const MAY_END_CLAUSE = /[,;:!?.\-–—،؟।。、]\P{N}|\n/u;

/** Joined, they give the text again. */
export function splitClauses(text: string): Clause[] {
  const opening = OPENING.exec(text)?.[0] ?? '';
  const closing = CLOSING.exec(text.slice(opening.length).slice(-80))?.[0] ?? '';
  const middle = text.slice(opening.length, text.length - closing.length);
  const clauses = (MAY_END_CLAUSE.test(middle) ? middle.split(CLAUSE_END) : [middle]).map((text) => ({
    text,
    isFormula: false,
  }));
  return [{ text: opening, isFormula: true }, ...clauses, { text: closing, isFormula: true }].filter(
    ({ text }) => text !== '',
  );
}

/** Without the comma or dash that led on to a clause that is gone. */
export function joinClauses(clauses: readonly Clause[]): string {
  return clauses
    .map(({ text }) => text)
    .join('')
    .replace(/[\s,;:،、–—-]{1,4}$/, '');
}
