// What the page says of an answer and of a rate, for a reader who knows no statistics.

const HEADINGS = { accepted: 'In scope', unfamiliar: 'None of these', ambiguous: 'Not sure which', empty: 'No text' };
const QUOTED_CHARACTERS = 300;

export const percent = (share) => `${Number((100 * share).toPrecision(2))}%`;

export function quote(text) {
  const characters = [...text];
  return `“${characters.slice(0, QUOTED_CHARACTERS).join('')}${characters.length > QUOTED_CHARACTERS ? '…' : ''}”`;
}

export const headingOf = ({ label, reason }) => label ?? HEADINGS[reason];

/** Why the reader turned a text away, given the intent that its words are closest to. */
const BECAUSE = {
  refusal: (intent) => `it says that ${intent} is not wanted`,
  opposite: (intent) => `it asks for the opposite of ${intent}`,
  question: (intent) => `it asks a question, and the examples of ${intent} are commands`,
  report: (intent) => `it tells what has happened, and the examples of ${intent} are commands`,
  smallTalk: () => 'it is small talk of a kind that no intent was trained on',
  unsure: () => 'it says neither yes nor no',
  settled: () => 'it tells of a matter that is settled',
  unreadable: () => 'the model cannot read its characters',
};

export const explainBecause = (because, intent) => BECAUSE[because](intent);

/** One line for a request among several. */
export function explainRequest({ label, because, bestGuess, reason }) {
  return label ?? `${HEADINGS[reason]}${because ? `: ${explainBecause(because, bestGuess)}` : ''}`;
}

export function explainAnswer({
  reason,
  because,
  bestGuess,
  familiarity,
  confidence,
  readAs,
  truncated,
  ranking,
  suggestions,
}) {
  if (reason === 'empty') return 'Type a few words first.';
  // The score played no part, so nothing is said of it.
  if (because) return `Turned away, however well its words fit: ${explainBecause(because, bestGuess)}.`;
  const verdicts = {
    accepted: 'Accepted: it is like the requests that the model learnt from.',
    unfamiliar: `Turned away: the model does not take it for a request that it knows.${bestGuess ? ` The closest is ${bestGuess}.` : ''}`,
    ambiguous: `Turned away: ${bestGuess} and ${ranking[1]?.label} fit it about as well.`,
  };
  return [
    verdicts[reason],
    familiarity !== null && compareWithValid(familiarity),
    confidence !== null &&
      `The chance that ${bestGuess} is right is about ${Math.min(99, Math.round(100 * confidence))}%.`,
    readAs !== null && `It was read as ${quote(readAs)}.`,
    suggestions.length > 0 && `A bot could offer ${suggestions.join(' or ')}.`,
    truncated && 'Some of it was not read.',
  ]
    .filter(Boolean)
    .join(' ');
}

function compareWithValid(familiarity) {
  const worse = Math.round(100 * familiarity);
  if (worse <= 1) return 'Almost every valid request fits the model better.';
  if (worse >= 99) return 'Almost no valid request fits the model better.';
  if (worse < 50) return `About ${100 - worse} in 100 valid requests fit the model better.`;
  return `It fits the model better than about ${worse} in 100 valid requests.`;
}

/** `rate` is null where the method's own boundary decides. */
export function explainRate(rate, calibrationTexts) {
  const meaning = 'The false-reject rate is the share of valid requests that may be turned away by mistake.';
  const advice =
    'A higher rate catches more off-topic texts, and turns away more good ones. A rate chosen above affects only this page.';
  if (rate === null) return `${meaning} This model has a boundary of its own instead. ${advice}`;
  if (rate < 1 / (1 + calibrationTexts))
    return `${meaning} At ${percent(rate)} the rate turns nothing away, since this model has too few examples to be so exact. ${advice}`;
  return `${meaning} At ${percent(rate)}, that is about 1 in ${Math.round(1 / rate)}. ${advice}`;
}
