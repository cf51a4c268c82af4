const REASONS = {
  accepted: 'It is like the training examples.',
  unfamiliar: 'It is too unlike the training examples.',
  ambiguous: 'Two intents fit it about as well.',
  empty: 'The text is empty.',
};

const HEADINGS = { accepted: 'In scope', unfamiliar: 'None of these', ambiguous: 'Not sure which', empty: 'No text' };

const element = (id) => document.getElementById(id);
const form = document.querySelector('form');
let latest = 0;

// Everything is shown through textContent, so no text or label can become markup.
function show({ heading, rejected, detail, ranking = [], nearest = [] }) {
  Object.assign(element('answer'), { textContent: heading, className: rejected ? 'rejected' : '', hidden: false });
  element('detail').textContent = detail;
  fill(
    'ranking',
    ranking.map(({ label, score }) => [label, score.toFixed(2)]),
  );
  fill(
    'nearest',
    nearest.map(({ text, label, similarity }) => [text, label, similarity.toFixed(2)]),
  );
}

function fill(id, rows) {
  const [body] = element(id).tBodies;
  body.replaceChildren();
  for (const cells of rows) {
    const row = body.insertRow();
    for (const cell of cells) row.insertCell().textContent = cell;
  }
  element(id).hidden = rows.length === 0;
}

async function classify(text) {
  const response = await fetch('predict', { method: 'POST', body: JSON.stringify({ text }) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  const { label, reason, familiarity, truncated } = answer;
  const rejected = reason !== 'accepted';
  const notes = [
    REASONS[reason],
    familiarity !== null && `${(100 * familiarity).toFixed(1)}% of valid requests look at least as strange.`,
    truncated && 'Only its start was read.',
  ];
  return {
    ...answer,
    rejected,
    heading: label ?? HEADINGS[reason],
    detail: notes.filter(Boolean).join(' '),
  };
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const request = ++latest;
  const view = await classify(form.elements.text.value).catch(({ message }) => ({
    heading: 'No answer',
    rejected: true,
    detail: message,
  }));
  if (request === latest) show(view);
  await describeModel();
});

/** Asked again after each text, since the server may have reloaded its model. */
async function describeModel() {
  const { method, intents, falseReject } = await (await fetch('health')).json();
  const rule = falseReject === null ? 'its own boundary' : `false-reject rate ${falseReject}`;
  element('model').textContent = `${method}, ${intents} intents, ${rule}.`;
}

form.elements.text.focus();
await describeModel();
