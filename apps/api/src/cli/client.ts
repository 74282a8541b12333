import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import { createClient, type Client as SocketClient } from 'graphql-ws/client';
import { createReadStream } from 'node:fs';
import { request as httpRequest, type IncomingMessage } from 'node:http';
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
      throw new CommandError(`The connection to the server at ${this.url} was lost.`);
    }
  }

  /** Uses node:http, as fetch reads a whole file ahead of a slower connection. */
  async upload(file: LocalFile, onSent: (bytes: number) => void): Promise<string> {
    const url = `${this.url}/uploads?name=${encodeURIComponent(file.name)}`;
    const send = url.startsWith('https') ? httpsRequest : httpRequest;
    const body = createReadStream(file.path, { highWaterMark: 2 ** 20 });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const fail = (error: Error): void => reject(new CommandError(`Could not send ${file.path}: ${error.message}`));
      const request = send(url, { method: 'POST', headers: { authorization: this.authorization } }, resolve);
      body
        .on('error', fail)
        .on('data', (chunk) => onSent(chunk.length))
        .pipe(request.on('error', fail));
    }).finally(() => body.destroy());
    const answer = (await json(response).catch(() => ({}))) as FormattedExecutionResult & { id?: string };
    if (answer.id) return answer.id;
    throw toCommandError(
      answer.errors ?? [{ message: `The upload was refused with HTTP status ${response.statusCode}.` }],
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.resolve(this.socket.dispose()).catch(() => undefined);
  }
}

function toCommandError(errors: readonly GraphQLFormattedError[]): CommandError {
  // GraphQL quotes the whole variable before it says what is wrong with it, and users never wrote a variable.
  const tidy = (message: string): string =>
    message.replace(/^Variable "\$\w+" got invalid value .*?(?: at "\w+\.([^"]+)")?; (?=[A-Z])/s, (_, field) =>
      field ? `${field}: ` : '',
    );
  return new CommandError(errors.map(({ message }) => tidy(message)).join('\n'));
}
