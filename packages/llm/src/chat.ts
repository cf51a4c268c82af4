// The one place that speaks the OpenAI-compatible protocol, and the only one that holds the key.
import { InputError } from '@ood/core/errors';
import { fetchByProxy } from '@ood/core/proxy';
import { secondsToWait } from '@ood/core/request';
import { checkOptions, string } from '@ood/runtime/checks';
import { FallbackError } from '@ood/runtime/fallback';

export interface ChatOptions {
  /** The base URL, such as `http://localhost:11434/v1`. */
  url: string;
  /** The server's name for the model. */
  model: string;
  /** Sent as a bearer token. */
  key?: string;
}

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Prompt {
  messages: Message[];
  /** The JSON schema of the reply. A server may ignore it, so the messages say the same. */
  schema: object;
  temperature: number;
  /** Ends a reply that runs on. */
  mostTokens: number;
}

/** Gives the JSON of the reply, unchecked. Rejects with a `FallbackError`. */
export type Chat = (prompt: Prompt, signal: AbortSignal) => Promise<unknown>;

const MOST_REPLY_BYTES = 1 << 20;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
/** Reasoning models refuse these, and name the one that they refuse. */
const OPTIONAL = ['temperature', 'max_tokens', 'response_format'];
const CHECK_KEY = ' Check the key, which the commands take from OOD_LLM_KEY.';
const CHECK_NAMES = " Check the model's name, and the base URL, which mostly ends in /v1.";
const ADVICE: Partial<Record<number, string>> = { 400: CHECK_NAMES, 401: CHECK_KEY, 403: CHECK_KEY, 404: CHECK_NAMES };

export function openChat(options: ChatOptions): Chat {
  checkOptions(options, { url: string, model: string, key: string });
  const { model, key } = options;
  const endpoint = endpointOf(options.url);
  if (!model?.trim()) throw new InputError("The language model's name is missing.");
  // fetch would quote a header that it refuses.
  if (key && /[^\x20-\x7e]/.test(key))
    throw new InputError("The language model's key has a character that no key has.");
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  // A proxy could not reach this machine's own server, and should not see what is meant for it.
  const send = LOOPBACK.test(endpoint.hostname) ? fetch : fetchByProxy;
  const refused = new Set<string>();

  return async function chat(prompt, signal) {
    const fields = Object.entries({
      model,
      messages: prompt.messages,
      temperature: prompt.temperature,
      max_tokens: prompt.mostTokens,
      response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema: prompt.schema } },
    }).filter(([name]) => !refused.has(name));
    const body = JSON.stringify(Object.fromEntries(fields));
    let [response, text]: [Response?, string?] = [];
    try {
      // A redirect would take the text to a place that the user did not name.
      response = await send(endpoint.href, { method: 'POST', headers, body, signal, redirect: 'manual' });
      text = await readBody(response);
    } catch (error) {
      if (error instanceof FallbackError) throw error;
      if (signal.aborted) throw new FallbackError('timeout', `${endpoint.origin} did not answer in time.`);
      const { code = 'no connection' } = ((error as Error).cause ?? {}) as { code?: string };
      throw new FallbackError('unavailable', `Cannot reach ${endpoint.origin} (${code}).`);
    }
    if (response.ok) return readContent(text);
    const blamed = fields.find(([name]) => OPTIONAL.includes(name) && text.includes(name));
    if (!blamed || ![400, 422].includes(response.status)) throw refusalOf(response, endpoint);
    refused.add(blamed[0]);
    return chat(prompt, signal);
  };
}

function endpointOf(url: string): URL {
  const endpoint = URL.canParse(url) ? new URL(url) : undefined;
  // The address is not quoted, since it may hold a secret.
  if (!endpoint || !/^https?:$/.test(endpoint.protocol))
    throw new InputError("The language model's address must be a base URL, such as http://localhost:11434/v1.");
  if (endpoint.username || endpoint.password)
    throw new InputError("The language model's address must hold no login. Put the key in OOD_LLM_KEY.");
  endpoint.pathname = `${endpoint.pathname.replace(/(\/chat\/completions)?\/*$/, '')}/chat/completions`;
  return endpoint;
}

/** The server's own words are left out: they may repeat the key, or a user's text. */
function refusalOf({ status, headers }: Response, { origin }: URL): FallbackError {
  const waitMs = 1000 * secondsToWait(headers);
  if (status === 429) return new FallbackError('rate-limited', `${origin} has had too many requests (429).`, waitMs);
  const advice = status < 400 ? ' Redirects are not followed, so give the final address.' : (ADVICE[status] ?? '');
  return new FallbackError('unavailable', `${origin} answered ${status}.${advice}`, waitMs);
}

async function readBody({ body }: Response): Promise<string> {
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_REPLY_BYTES) throw new FallbackError('invalid', `Its reply is over ${MOST_REPLY_BYTES} bytes.`);
    text += decoder.decode(chunk, { stream: true });
  }
  return text;
}

/** A model that is not held to the schema may think aloud first, or put its JSON in a fence. */
function readContent(body: string): unknown {
  try {
    const content: string = JSON.parse(body).choices[0].message.content.split('</think>').at(-1);
    return JSON.parse(content.slice(content.indexOf('{'), content.lastIndexOf('}') + 1));
  } catch {
    throw new FallbackError('invalid', 'Its reply was not the JSON that was asked for.');
  }
}
