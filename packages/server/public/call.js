// Calls the server, and names the ways in which that fails.

/** `kind` is "locked" (it needs a key), "away" (worth trying again) or "refused" (the request is at fault). */
export class Trouble extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

const away = (what) => new Trouble('away', `${what} This page keeps trying, and will carry on when it is back.`);

/** It waits as long as the server takes: a slow answer that is asked for again only comes later. */
export async function call(route, { key, body, isRepeat, signal }) {
  const wrongKey = new Trouble('locked', key ? 'That is not the key of this server.' : 'This server needs an API key.');
  // No key has other characters, and fetch would fail on them as if the server were gone.
  if (/[^ -~]/.test(key)) throw wrongKey;
  let response;
  let text;
  try {
    response = await fetch(route, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...(isRepeat && { 'x-ood-repeat': '1' }) },
      cache: 'no-store',
      signal,
    });
    text = await response.text();
  } catch {
    throw away('The server cannot be reached. It may have stopped.');
  }
  if (response.status === 401) throw wrongKey;
  if (response.status === 413) throw new Trouble('refused', 'That text is too long. Try a shorter one.');
  const answer = parse(text);
  // A proxy whose server is gone answers with a page of its own.
  if (!answer || response.status > 500) throw away('The server is busy, or has stopped.');
  if (!response.ok) throw new Trouble('refused', `The server could not answer. ${answer.message}`);
  return answer;
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
