import type { GraphQLFormattedError } from 'graphql';
import { createReadStream } from 'node:fs';
import { request as httpRequest, type ClientRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { json } from 'node:stream/consumers';
import { CommandError, Outage } from './command-error.js';
import { CLOSE_FORBIDDEN, openSocket, type Socket } from './socket.js';

export interface LocalFile {
  readonly path: string;
  readonly name: string;
}

const CLOSE_TOO_LARGE = 1009;

/** A GraphQL client. Its socket stays open from the start, which tells a background server to stay. */
export class Client implements AsyncDisposable {
  /** The process of the server, where a command started it. */
  backgroundPid: number | undefined;
  isDisposed = false;

  private constructor(
    public url: string,
    private authorization: string,
    private socket: Socket,
  ) {}

  static async connect(url: string, token: string): Promise<Client> {
    const authorization = `Bearer ${token}`;
    return new Client(url, authorization, await openSocket(url, authorization));
  }

  get isConnected(): boolean {
    return this.socket.isOpen();
  }

  /** Takes a new connection in place of a lost one. A server that has restarted may have another port and token. */
  adopt({ url, authorization, socket, backgroundPid }: Client): void {
    Object.assign(this, { url, authorization, socket, backgroundPid });
  }

  async request<Data>(query: string, variables: Record<string, unknown> = {}): Promise<Data> {
    for await (const data of this.subscribe<Data>(query, variables)) return data;
    throw new CommandError('The server sent no answer.');
  }

  async *subscribe<Data>(query: string, variables: Record<string, unknown>): AsyncGenerator<Data> {
    const lost = `The connection to the server at ${this.url} was lost.`;
    if (!this.isConnected) throw new Outage(lost);
    try {
      for await (const { data, errors } of this.socket.graphql.iterate<Data>({ query, variables })) {
        if (errors) throw toCommandError(errors);
        yield data as Data;
      }
    } catch (error) {
      if (error instanceof CommandError) throw error;
      if (Array.isArray(error)) throw toCommandError(error as GraphQLFormattedError[]);
      const { code } = error as { code?: number };
      if (code === CLOSE_TOO_LARGE) throw new CommandError('The request is larger than the server takes.');
      if (code === CLOSE_FORBIDDEN)
        throw new CommandError(`The server at ${this.url} no longer accepts the token: it was revoked or has expired.`);
      throw new Outage(lost);
    }
  }

  async upload(file: LocalFile, onSent: (bytes: number) => void): Promise<string> {
    const path = `/uploads?name=${encodeURIComponent(file.name)}`;
    const { id } = await this.postFile(
      path,
      file.path,
      onSent,
      (error) => `Could not send ${file.path}: ${error.message}`,
    );
    if (!id) throw new CommandError(`${this.url} took ${file.path}, but did not answer as a lobscope server does.`);
    return id;
  }

  /** Uses node:http, as fetch reads a whole file ahead of a slower connection. `explain` is for a broken transfer. */
  async postFile(
    path: string,
    filePath: string,
    onSent: (bytes: number) => void,
    explain: (error: Error) => string,
  ): Promise<{ id?: string }> {
    const body = createReadStream(filePath, { highWaterMark: 2 ** 20 });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = this.send('POST', path, resolve).on('error', (error) => reject(new CommandError(explain(error))));
      body
        .on('error', (error) => request.destroy(error))
        .on('data', (chunk) => onSent(chunk.length))
        .pipe(request);
    }).finally(() => body.destroy());
    const { socket, statusCode } = response;
    const answer = await readAnswer(response);
    if (statusCode === 200 || statusCode === 201) return answer;
    // A refusal may come before all is sent, and the open request would keep this process waiting.
    socket.destroy();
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

  private send(method: string, path: string, onResponse: (response: IncomingMessage) => void): ClientRequest {
    const send = this.url.startsWith('https') ? httpsRequest : httpRequest;
    return send(this.url + path, { method, headers: { authorization: this.authorization } }, onResponse);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isDisposed = true;
    await Promise.resolve(this.socket.graphql.dispose()).catch(() => undefined);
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
  const isOutage = errors.some(({ extensions }) => extensions?.code === 'UNAVAILABLE');
  return new (isOutage ? Outage : CommandError)(errors.map(({ message }) => tidy(message)).join('\n'));
}
