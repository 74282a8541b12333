import type { GraphQLFormattedError } from 'graphql';
import { createClient, type Client as SocketClient } from 'graphql-ws/client';
import { createReadStream } from 'node:fs';
import { request as httpRequest, type ClientRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { json } from 'node:stream/consumers';
import { CommandError } from './command-error.js';

export interface LocalFile {
  readonly path: string;
  readonly name: string;
}

const CLOSE_FORBIDDEN = 4403;

/** A GraphQL client. Its socket stays open from the start, which tells a background server to stay. */
export class Client implements AsyncDisposable {
  private constructor(
    readonly url: string,
    private readonly authorization: string,
    private readonly socket: SocketClient,
  ) {}

  static connect(url: string, token: string): Promise<Client> {
    const authorization = `Bearer ${token}`;
    return new Promise((resolve, reject) => {
      const socket: SocketClient = createClient({
        url: `${url.replace(/^http/, 'ws')}/graphql`,
        connectionParams: { authorization },
        lazy: false,
        retryAttempts: 0,
        connectionAckWaitTimeout: 30_000,
        on: { connected: () => resolve(new Client(url, authorization, socket)) },
        onNonLazyError(event) {
          const isRefused = (event as { code?: number }).code === CLOSE_FORBIDDEN;
          reject(
            new CommandError(
              isRefused ? `The server at ${url} refused the token.` : `No lobscope server answers at ${url}.`,
            ),
          );
        },
      });
    });
  }

  async request<Data>(query: string, variables: Record<string, unknown> = {}): Promise<Data> {
    for await (const data of this.subscribe<Data>(query, variables)) return data;
    throw new CommandError('The server sent no answer.');
  }

  async *subscribe<Data>(query: string, variables: Record<string, unknown>): AsyncGenerator<Data> {
    try {
      for await (const { data, errors } of this.socket.iterate<Data>({ query, variables })) {
        if (errors) throw toCommandError(errors);
        yield data as Data;
      }
    } catch (error) {
      if (error instanceof CommandError) throw error;
      if (Array.isArray(error)) throw toCommandError(error as GraphQLFormattedError[]);
      if ((error as { code?: number }).code === CLOSE_FORBIDDEN)
        throw new CommandError(`The server at ${this.url} no longer accepts the token: it was revoked or has expired.`);
      throw new CommandError(`The connection to the server at ${this.url} was lost.`);
    }
  }

  /** Uses node:http, as fetch reads a whole file ahead of a slower connection. */
  async upload(file: LocalFile, onSent: (bytes: number) => void): Promise<string> {
    const body = createReadStream(file.path, { highWaterMark: 2 ** 20 });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const fail = (error: Error): void => reject(new CommandError(`Could not send ${file.path}: ${error.message}`));
      const request = this.send('POST', `/uploads?name=${encodeURIComponent(file.name)}`, resolve);
      body
        .on('error', (error) => request.destroy(error))
        .on('data', (chunk) => onSent(chunk.length))
        .pipe(request.on('error', fail));
    }).finally(() => body.destroy());
    const answer = await readAnswer(response);
    if (answer.id) return answer.id;
    throw toCommandError(answer.errors);
  }

  /** Uses node:http, as fetch gives up on a server that takes five minutes to begin. */
  async *download(path: string): AsyncGenerator<Buffer> {
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        this.send('GET', path, resolve).on('error', reject).end();
      });
      if (response.statusCode !== 200) throw toCommandError((await readAnswer(response)).errors);
      yield* response as AsyncIterable<Buffer>;
    } catch (error) {
      if (error instanceof CommandError) throw error;
      throw new CommandError(
        "The export broke off before its end. The server stopped, or the data changed meanwhile: the server's log says which.",
      );
    }
  }

  send(method: string, path: string, onResponse: (response: IncomingMessage) => void): ClientRequest {
    const send = this.url.startsWith('https') ? httpsRequest : httpRequest;
    return send(this.url + path, { method, headers: { authorization: this.authorization } }, onResponse);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.resolve(this.socket.dispose()).catch(() => undefined);
  }
}

async function readAnswer(
  response: IncomingMessage,
): Promise<{ id?: string; errors: readonly GraphQLFormattedError[] }> {
  const errors = [{ message: `The request was refused with HTTP status ${response.statusCode}.` }];
  return { errors, ...((await json(response).catch(() => ({}))) as object) };
}

function toCommandError(errors: readonly GraphQLFormattedError[]): CommandError {
  // GraphQL quotes the whole variable before it says what is wrong with it, and users never wrote a variable.
  const tidy = (message: string): string =>
    message.replace(/^Variable "\$\w+" got invalid value .*?(?: at "\w+\.([^"]+)")?; (?=[A-Z])/s, (_, field) =>
      field ? `${field}: ` : '',
    );
  return new CommandError(errors.map(({ message }) => tidy(message)).join('\n'));
}
