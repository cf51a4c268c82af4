import { open } from '@ood/runtime';

const input = document.querySelector('input');
const output = document.querySelector('output');

const showError = (error) => {
  output.value = error.message;
};

async function load(options) {
  const response = await fetch('intents.ood');
  if (!response.ok) throw new Error(`intents.ood could not be fetched: the server answered ${response.status}.`);
  return open(await response.arrayBuffer(), options);
}

function listen(model) {
  async function answer() {
    const { text, label, reason, bestGuess } = await model.predict(input.value);
    // More may have been typed meanwhile.
    if (text !== input.value) return;
    if (reason === 'empty') output.value = `I know: ${model.labels.join(', ')}.`;
    else output.value = label ?? `None that I know (${reason}; the nearest is ${bestGuess}).`;
  }
  input.addEventListener('input', () => answer().catch(showError));
  input.disabled = false;
  return answer();
}

/** Opens the model, with these options of `open`, and answers as the visitor types. */
export const start = (options) => load(options).then(listen).catch(showError);
