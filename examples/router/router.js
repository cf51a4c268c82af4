// Routes each line of standard input: our model answers what it is sure of, and a language model the rest.
// LLM_URL=http://localhost:11434/v1 LLM_MODEL=qwen3:8b node router.js intents.ood
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { labelPrompt } from '@ood/llm';
import { open } from '@ood/runtime';
import { HandOff } from '@ood/runtime/fallback';
import { generateText, jsonSchema, Output } from 'ai';

const { LLM_URL: baseURL, LLM_MODEL: name, LLM_KEY: apiKey } = process.env;
// Any provider of the AI SDK can stand here.
const llm = createOpenAICompatible({ name: 'llm', baseURL, apiKey, supportsStructuredOutputs: true })(name);

async function askLanguageModel({ signal, ...question }) {
  const { messages, schema } = labelPrompt(question);
  const [instructions, ...turns] = messages;
  const { output } = await generateText({
    model: llm,
    system: instructions.content,
    messages: turns,
    output: Output.object({ schema: jsonSchema(schema) }),
    abortSignal: signal,
    // Our own answer stands if this fails, which is better than a longer wait.
    maxRetries: 0,
  });
  return output.intent;
}

const model = await open(await readFile(process.argv[2]));
// Made once, so that it remembers its answers. Add `share: 0.2` to cap what is sent.
const fallback = new HandOff(askLanguageModel, { timeoutMs: 30_000 });

for await (const text of createInterface({ input: process.stdin })) {
  const { label, answeredBy } = await model.predict(text, { fallback });
  console.log(JSON.stringify({ text, route: label ?? 'a person', answeredBy }));
}
