// What the function example costs a host. It runs the example's one-file build in Node, with no WebAssembly, as Cloudflare allows none to be compiled.
const SCRIPT = `
  import { readFileSync } from 'node:fs';
  const texts = JSON.parse(readFileSync('texts.json', 'utf8'));
  const post = (text) => new Request('http://function/', { method: 'POST', body: JSON.stringify({ text }) });
  // Node loads its Request and Response on first use, which a function's host has built in.
  await Response.json(await post('').json()).text();
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  // They compile a parser in the background, which must end before WebAssembly goes.
  await new Promise((done) => setTimeout(done, 1000));
  globalThis.WebAssembly = undefined;
  let handler;
  const start = await timed(async () => ({ default: handler } = await import('./dist/handler.mjs')));
  const requests = [];
  for (const text of texts) requests.push(await timed(() => handler.fetch(post(text))));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  console.log(JSON.stringify({ start, requests, memory: heapUsed + arrayBuffers }));`;

/** `project` is a copy of the example, with its runtime, its model and a texts.json. */
export async function functionCost(project) {
  await project.run('npm', 'run', 'build');
  const { start, requests, memory } = JSON.parse(await project.node(SCRIPT));
  const sorted = requests.toSorted((a, b) => a - b);
  return { start, memory, first: requests[0], median: sorted[sorted.length >> 1], slowest: sorted.at(-1) };
}
