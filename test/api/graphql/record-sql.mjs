import { AsyncLocalStorage } from 'node:async_hooks';
import { Server } from 'node:http';
import pg from 'pg';

// Loaded into a server, it answers each request with the start of every SQL statement that the request caused.
// The queue and the workers share the pool, so a count of all statements would never be the same twice.
const statements = new AsyncLocalStorage();

for (const { prototype } of [pg.Pool, pg.Client]) {
  const { query } = prototype;
  prototype.query = function (...args) {
    // The pool hands its own statements to a client with a callback.
    if (typeof args.at(-1) !== 'function') statements.getStore()?.push(args[0].text ?? args[0]);
    return query.apply(this, args);
  };
}

const { emit } = Server.prototype;
Server.prototype.emit = function (event, ...args) {
  if (event !== 'request') return emit.call(this, event, ...args);
  const [, response] = args;
  const own = [];
  const { end } = response;
  response.end = (...last) => {
    // Whether the credential is looked up again depends on the time.
    const texts = own.filter((text) => !text.includes('"Account"')).map((text) => text.trim().slice(0, 60));
    if (!response.headersSent) response.setHeader('sql', JSON.stringify(texts.slice(0, 150)));
    return end.apply(response, last);
  };
  return statements.run(own, () => emit.call(this, event, ...args));
};
