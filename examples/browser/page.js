import { open } from '@ood/runtime';

const [request, intent] = document.querySelectorAll('input');
const [form, output] = ['form', 'output'].map((name) => document.querySelector(name));

const WHY = {
  unfamiliar: 'it is unlike my examples',
  ambiguous: 'two intents fit it about as well',
};

let model;

const showError = (error) => {
  output.value = error.message;
};

async function load(options) {
  const response = await fetch('intents.ood').catch(() => {
    throw new Error('intents.ood could not be fetched. Check your connection, and serve this page over HTTP or HTTPS.');
  });
  if (!response.ok) throw new Error(`intents.ood could not be fetched: the server answered ${response.status}.`);
  model = await open(await response.arrayBuffer(), options);
}

async function answer() {
  const { text, label, reason, because, bestGuess, slots } = await model.predict(request.value);
  // More may have been typed meanwhile.
  if (text !== request.value) return;
  const why = because ? 'I cannot take it for a request' : WHY[reason];
  if (reason === 'empty') output.value = `I know: ${model.labels.join(', ')}.`;
  else output.value = label ?? `None that I know: ${why}. The nearest is ${bestGuess}.`;
  for (const slot of label ? slots : [])
    output.append(' ', Object.assign(document.createElement('mark'), { textContent: `${slot.name}: ${slot.text}` }));
}

async function teach(event) {
  event.preventDefault();
  const example = { text: request.value, label: intent.value };
  output.value = 'Learning…';
  // The code that trains is fetched only when someone teaches.
  const { learn } = await import('@ood/runtime/train');
  const [earlier, lesson] = [model, await learn(model, [example])];
  model = lesson.model;
  await earlier.dispose();
  await answer();
}

function listen() {
  request.addEventListener('input', () => answer().catch(showError));
  form.addEventListener('submit', (event) => teach(event).catch(showError));
  request.disabled = false;
  // Only a model that was exported with --examples can learn.
  document.querySelector('fieldset').disabled = model.examples === null;
  document.querySelector('#cannot-learn').hidden = model.examples !== null;
  return answer();
}

/** Opens the model, with these options of `open`, and answers as the visitor types. */
export const start = (options) => load(options).then(listen).catch(showError);
