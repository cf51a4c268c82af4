// What the page says of an answer and of a rate, for a reader who knows no statistics.

const HEADINGS = { accepted: 'In scope', unfamiliar: 'None of these', ambiguous: 'Not sure which', empty: 'No text' };
const QUOTED_CHARACTERS = 300;

export const percent = (share) => `${Number((100 * share).toPrecision(2))}%`;

export function quote(text) {
  const characters = [...text];
  return `“${characters.slice(0, QUOTED_CHARACTERS).join('')}${characters.length > QUOTED_CHARACTERS ? '…' : ''}”`;
}

export const headingOf = ({ label, reason }) => label ?? HEADINGS[reason];

export function explainAnswer({ reason, bestGuess, familiarity, confidence, readAs, truncated, ranking, suggestions }) {
  if (reason === 'empty') return 'Type a few words first.';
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
    truncated && 'Only its start was read.',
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
