import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import { type AddressInfo, isIPv6, Server as NetServer, type Socket } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { OodError } from '@ood/core/errors';

interface Connection {
  /** The latest response, until it has been sent. */
  response?: ServerResponse;
  /** How many bytes had come when the last request ended. Any more are the start of another. */
  restedAt: number;
}

/** A connection stays longer than a proxy keeps one, usually 60 s, so that it is the proxy that closes it. */
const TIMEOUTS = { requestTimeout: 30_000, keepAliveTimeout: 72_000 };
/** The port closes after this long with no new connection, or else after so many tries. */
const [QUIET_MS, QUIET_TRIES] = [100, 5];
/** How long an idle connection may still bring a request that was on its way. */
const LINGER_MS = 1000;

/** Takes connections, and lets go of them without a reset. */
export class Listener {
  readonly #handle: RequestListener;
  readonly #servers: Server[] = [];
  readonly #connections = new Map<Socket, Connection>();
  #arrivals = 0;
  #portClosed?: Promise<unknown>;

  constructor(handle: RequestListener) {
    this.#handle = handle;
  }

  /** Gives the address. `localhost` is all that the name stands for, since clients differ in which they try. */
  async listen({ port, host }: { port: number; host: string }): Promise<string> {
    try {
      const [first, ...others] = host === 'localhost' ? await lookup(host, { all: true }) : [{ address: host }];
      const bound = await this.#bind(port, first.address);
      await Promise.allSettled(others.map(({ address }) => this.#bind(bound.port, address)));
      const { address } = bound;
      return `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`;
    } catch (error) {
      const { message } = error as Error;
      throw new OodError(`Cannot listen on ${host}, port ${port}: ${message}. Choose another --port or --host.`);
    }
  }

  /** Takes no more connections, and resolves when the last has had its answer. */
  async close(): Promise<void> {
    const closed = Promise.all(this.#servers.map((server) => once(server, 'close')));
    this.#portClosed = this.#closePort();
    await this.#portClosed;
    const sweeper = setInterval(() => void this.#closeIdle(), LINGER_MS);
    await closed;
    clearInterval(sweeper);
    // This ends the timer of each one's request timeouts.
    for (const server of this.#servers) server.close();
  }

  /** Answers 503 to each request that is still arriving, whether it has come as far as its body or not. */
  refuseUnfinished(): void {
    const body = JSON.stringify({ statusCode: 503, error: STATUS_CODES[503], message: 'The server is shutting down.' });
    const headers = {
      'content-type': 'application/json',
      'content-length': body.length,
      'retry-after': '1',
      connection: 'close',
    };
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    for (const [socket, { response, restedAt }] of this.#connections) {
      if (response?.headersSent === false && !response.req.complete) response.writeHead(503, headers).end(body);
      else if (!response && socket.writable && socket.bytesRead > restedAt)
        socket.end(`HTTP/1.1 503 ${STATUS_CODES[503]}\r\n${lines.join('')}\r\n${body}`);
    }
  }

  /** Ends every connection now. */
  cut(): void {
    for (const socket of this.#connections.keys()) socket.destroy();
  }

  async #bind(port: number, host: string): Promise<AddressInfo> {
    const server = createServer(TIMEOUTS, (request, response) => this.#onRequest(request, response));
    server.on('connection', (socket) => {
      this.#arrivals++;
      this.#connections.set(socket, { restedAt: 0 });
      socket.once('close', () => this.#connections.delete(socket));
    });
    await once(server.listen({ port, host }), 'listening');
    this.#servers.push(server);
    return server.address() as AddressInfo;
  }

  #onRequest(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request;
    const connection = this.#connections.get(socket) as Connection;
    const earlier = connection.response;
    connection.response = response;
    const rest = (): void => {
      connection.restedAt = socket.bytesRead;
    };
    request.once('end', rest);
    response.once('close', () => {
      if (connection.response === response) connection.response = undefined;
      rest();
    });
    if (!this.#portClosed) {
      this.#handle(request, response);
      return;
    }
    // Of requests that were sent in a row, only the last may end the connection.
    if (earlier?.headersSent === false) earlier.setHeader('connection', 'keep-alive');
    response.setHeader('connection', 'close');
    // A client that waits for its answer opens no new connection, so holding it brings the quiet that the port needs.
    void this.#portClosed.then(() => socket.destroyed || this.#handle(request, response));
  }

  /** Closing a port resets the connections that the system has taken and we have not, so there must be none. */
  async #closePort(): Promise<void> {
    const untilNoArrival = async (wait: () => Promise<unknown>, tries: number): Promise<void> => {
      for (let seen = -1; seen !== this.#arrivals && tries-- > 0; await wait()) seen = this.#arrivals;
    };
    await untilNoArrival(() => setTimeout(QUIET_MS), QUIET_TRIES);
    // Node takes one connection in a turn of its loop, and lets the system hold 511.
    await untilNoArrival(setImmediate, 1024);
    // HTTP's own close() would also cut the connections that look idle, while a request may be on its way.
    for (const server of this.#servers) NetServer.prototype.close.call(server);
    for (const { response } of this.#connections.values())
      if (response?.headersSent === false) response.setHeader('connection', 'close');
  }

  async #closeIdle(): Promise<void> {
    // What has arrived is read first.
    await setImmediate();
    for (const [socket, { response, restedAt }] of this.#connections)
      if (!response && socket.bytesRead === restedAt) socket.destroy();
  }
}
