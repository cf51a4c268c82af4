// Everything is shown through textContent, so no text or label can become markup.
import { call, Trouble } from './call.js';
import { explainAnswer, explainRate, explainRequest, headingOf, percent, quote } from './words.js';

const [SLOW_MS, RETRY_MS] = [1000, 1500];
const SLOW = 'The server is slow to answer. This page goes on waiting.';

const element = (id) => document.getElementById(id);
const create = (tag, textContent) => Object.assign(document.createElement(tag), { textContent, dir: 'auto' });
const chosenRate = () => (element('rate').value === '' ? undefined : Number(element('rate').value));

let key = '';
/** The text that was last sent, which a new rate, a key or the server's return sends again. */
let asked;
/** The server has answered that text, and so has it in its log. */
let isRepeat = false;
let latest;
let timer;

/** Asks for the model too each time, since the server may have reloaded it. */
async function refresh({ isRetry = false } = {}) {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  clearTimeout(timer);
  if (!isRetry) timer = setTimeout(() => notify(SLOW), SLOW_MS);
  const outcome = await Promise.all([
    call('model', { key, signal }),
    asked === undefined
      ? undefined
      : call('predict', { key, signal, isRepeat, body: { text: asked, falseReject: chosenRate() } }),
  ]).catch((error) => error);
  if (signal.aborted) return;
  clearTimeout(timer);

  if (outcome instanceof Trouble) {
    notify(outcome.message);
    element('result').hidden = true;
    if (outcome.kind === 'locked') setLocked(true);
    if (outcome.kind === 'away') timer = setTimeout(() => refresh({ isRetry: true }), RETRY_MS);
    return;
  }
  const [model, answer] = outcome;
  notify('');
  setLocked(false);
  showModel(model);
  isRepeat = answer !== undefined;
  if (answer) showAnswer(answer);
}

function notify(message) {
  // A screen reader would repeat a notice that is set again.
  if (element('notice').textContent !== message) element('notice').textContent = message;
}

function setLocked(isLocked) {
  if (element('trial').hidden === isLocked) return;
  element('trial').hidden = isLocked;
  element('unlock').hidden = !isLocked;
  element(isLocked ? 'key' : 'text').focus();
}

function showModel({ method, intents, falseReject, calibrationTexts }) {
  const rule = falseReject === null ? 'its own boundary' : `false-reject rate ${percent(falseReject)}`;
  element('model').textContent = `${method}, ${intents.length} intents, ${rule}.`;
  element('rate').options[0].text = `The model's own${falseReject === null ? '' : ` (${percent(falseReject)})`}`;
  element('rate-help').textContent = explainRate(chosenRate() ?? falseReject, calibrationTexts);
  element('known').textContent = `The ${intents.length} intents that it knows`;
  element('intents').replaceChildren(
    ...intents.map(({ label, example }) => withNote('li', label, example && quote(example))),
  );
}

function showAnswer(answer) {
  const { text, reason, requests, ranking, nearest = [] } = answer;
  element('result').hidden = false;
  element('asked').replaceChildren(markSlots(reason === 'empty' ? '' : quote(text), answer.slots));
  element('answer').textContent = headingOf(answer);
  element('answer').className = reason === 'accepted' ? '' : 'rejected';
  element('detail').textContent = explainAnswer(answer);
  fill('requests', requests.length > 1 ? requests : [], (request) => [
    withNote('td', quote(request.text), explainRequest(request)),
  ]);
  fill('ranking', ranking, ({ label, score }) => [create('td', label), create('td', score.toFixed(2))]);
  fill('nearest', nearest, (example) => [
    withNote('td', quote(example.text), example.label),
    create('td', example.similarity.toFixed(2)),
  ]);
}

/** `quoted` opens with a quotation mark, and may be cut short. */
function markSlots(quoted, slots) {
  const shown = create('bdi', '');
  let done = 0;
  for (const { name, text, value, start, end } of slots) {
    if (quoted.slice(start + 1, end + 1) !== text) break;
    shown.append(
      quoted.slice(done, start + 1),
      withNote('mark', text, value === text ? name : `${name}: ${value ?? '?'}`),
    );
    done = end + 1;
  }
  shown.append(quoted.slice(done));
  return shown;
}

function withNote(tag, text, note) {
  const made = create(tag, text);
  if (note) made.append(create('small', note));
  return made;
}

function fill(id, items, toCells) {
  const [body] = element(id).tBodies;
  body.replaceChildren();
  for (const item of items) body.insertRow().append(...toCells(item));
  element(id).hidden = items.length === 0;
}

element('ask').addEventListener('submit', (event) => {
  event.preventDefault();
  asked = element('text').value;
  isRepeat = false;
  refresh();
});
element('unlock').addEventListener('submit', (event) => {
  event.preventDefault();
  key = element('key').value.trim();
  refresh();
});
element('rate').addEventListener('change', () => refresh());

element('text').focus();
refresh();
