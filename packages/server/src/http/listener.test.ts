import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Listener } from './listener.ts';

const request = (body) => `POST / HTTP/1.1\r\nHost: x\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

async function start() {
  const listener = new Listener(async (request, response) => response.end(`<${await text(request).catch(String)}>`));
  onTestFinished(() => listener.cut());
  const { port } = new URL(await listener.listen({ port: 0, host: '127.0.0.1' }));
  /** `closed` rejects on a reset. */
  async function open(sent = '') {
    const socket = connect(port, '127.0.0.1');
    const client = { socket, received: '', closed: once(socket, 'close').then(() => client.received) };
    socket.on('data', (chunk) => (client.received += chunk));
    await once(socket, 'connect');
    socket.write(sent);
    return client;
  }
  return { listener, open };
}

it('answers what had begun to arrive, however late the rest comes, and closes what is idle', async () => {
  const { listener, open } = await start();
  const whole = request('slow');
  const [inHeaders, inBody, silent, idle] = await Promise.all(
    [whole.slice(0, 20), whole.slice(0, -2), '', whole].map(open),
  );
  await vi.waitUntil(() => idle.received, 60_000);
  const closed = listener.close();
  await Promise.all([silent.closed, idle.closed]);
  inHeaders.socket.write(whole.slice(20));
  inBody.socket.write(whole.slice(-2));
  for (const client of [inHeaders, inBody]) expect(await client.closed).toMatch(/connection: close.*<slow>$/s);
  await closed;
});

it('answers what comes on an open connection after the signal, several in a row too', async () => {
  const { listener, open } = await start();
  const client = await open(request('a'));
  await vi.waitUntil(() => client.received, 60_000);
  const closed = listener.close();
  client.socket.write(request('b') + request('c'));
  expect((await client.closed).match(/<.>/g)).toEqual(['<a>', '<b>', '<c>']);
  await closed;
});
