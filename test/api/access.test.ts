import { ROUTE_RULES } from '@lobscope/api/access/route-rules';
import { EXPORT_KINDS } from '@lobscope/api/exports/export-kinds';
import { zipOf } from '@lobscope/market/importing/archives.fixture';
import { getIntrospectionQuery, getNamedType } from 'graphql';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { writeBooks } from '../support/books.js';
import { ENDLESS, launch } from '../support/experiments.js';
import { postJson } from '../support/people.js';
import { clientOf } from '../support/server.js';
import { ACTORS, expectedOf, may, type Actor } from './access/expected.fixture.js';
import { makeWorld, outcomeOf, PRIVATE, STOCK, type World } from './access/world.fixture.js';

let world: World;
let expected: ReturnType<typeof expectedOf>;
let tokens: Record<Actor, string | undefined>;
let guestLink: { id: string };
beforeAll(async () => {
  world = await makeWorld();
  expected = expectedOf(world);
  const { server, viewer, member, author, price, applied } = world;
  const [stranger, guest] = [await world.share(applied.id), await world.share(price.id)];
  guestLink = guest.link;
  tokens = {
    ...{ nobody: undefined, stranger: stranger.token, guest: guest.token },
    ...{ viewer: viewer.token, member: member.token, author: author.token, owner: server.homeToken },
  };
  return () => world.stop();
});

const ask = (token, query) => world.transports.HTTP(token, query);

/** Unlike fetch, it sends a path and a Host as they are given. */
function send(method: string, path: string, headers = {}, body = '{"query": "{ studies { name } }"}') {
  return new Promise<{ status?: number; text: string; code?: string }>((resolve, reject) => {
    const options = { method, path, agent: false, headers: { 'content-type': 'application/json', ...headers } };
    request(world.server.url, options, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, text, code: /^\{"errors".*"code":"(\w+)"/.exec(text)?.[1] });
    })
      .on('error', reject)
      .end(method === 'POST' ? body : undefined);
  });
}
const sendAs = (actor: Actor, method: string, path: string, headers = {}, body?: string) =>
  send(method, path, { ...world.headersOf(tokens[actor]), ...headers }, body);

function typesIn(value, found = new Set<string>()) {
  if (value?.__typename) found.add(value.__typename);
  if (value && typeof value === 'object') for (const inner of Object.values(value)) typesIn(inner, found);
  return found;
}

describe.each(['HTTP', 'WebSocket'] as const)('over %s', (transport) => {
  const execute = (token, query, variables?) => world.transports[transport](token, query, variables);

  test.each(['query', 'subscription', 'mutation'])('every %s serves those who may, and nobody else', async (kind) => {
    const rows = expected.fields(kind);
    const fields = world.schema.getRootType(kind as any)!.getFields();
    expect(Object.keys(fields).sort()).toEqual(rows.map(([name]) => name).sort());
    const [seen, wanted] = [{}, {}];
    for (const [name, [first, given = '', ending = 'ok']] of rows) {
      const [least] = ACTORS.filter((actor) => may(actor, first));
      // Both transports have one schema, so HTTP alone shows that those with more rights are served too.
      const actors = ACTORS.filter((actor) => transport === 'HTTP' || actor === least || !may(actor, first));
      for (const actor of actors) {
        const args = typeof given === 'string' ? given : await given(tokens[actor]!, may(actor, first));
        const closed = new Set(may(actor, 'viewer') ? [] : expected.closedToGuests);
        // Queries open these, on work that has ended.
        const opened = new Set(kind === 'mutation' ? ['Experiment', 'Scan', 'Alert'] : []);
        // What a viewer may read of an answer, every role above may too.
        if (actor !== least && may(actor, 'member')) opened.add(getNamedType(fields[name].type).name);
        const query = `${kind} { ${name}${args && `(${args})`} ${world.selectAll(fields[name].type, closed, opened)} }`;
        const result = await execute(tokens[actor], query);
        // An unused ticket would hold one of the few places for exports.
        if (result.data?.prepareDownload) await send('GET', result.data.prepareDownload);
        const key = `${name} as ${actor}`;
        seen[key] = outcomeOf(result);
        if (seen[key] !== 'ok') expect(result.data?.[name] ?? null, key).toBeNull();

        if (actor === 'nobody') wanted[key] = 'UNAUTHENTICATED';
        else if (kind === 'subscription' && transport === 'HTTP') wanted[key] = 'BAD_USER_INPUT';
        else wanted[key] = may(actor, first) ? ending : 'FORBIDDEN';
      }
    }
    expect(seen).toEqual(wanted);
  });

  test('from their experiment, guests reach results and nothing else', async () => {
    const [reached, inGraph, closed] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const fields = world.schema.getQueryType()!.getFields();
    const experiments = [world.price, world.spoofing, world.applied, world.spare];
    for (const { id } of experiments) {
      const { token } = await world.share(id);
      const hidden = [world.author.email, world.author.id, ...experiments.map((each) => each.id)];
      for (const [name, args] of Object.entries({
        experiment: `(id: "${id}")`,
        searchRuns: `(filter: { experimentIds: ["${id}"] }, limit: 1)`,
        runChoices: `(experimentId: "${id}")`,
        studies: '',
      })) {
        for (;;) {
          const result = await execute(token, `{ ${name}${args} ${world.selectAll(fields[name].type, closed)} }`);
          const text = JSON.stringify(result);
          expect(text).not.toMatch(PRIVATE);
          expect(hidden.filter((each) => each !== id && text.includes(each))).toEqual([]);
          typesIn(result.data, reached);
          if (!result.errors) break;
          expect(outcomeOf(result)).toBe('FORBIDDEN');
          closed.add(world.coordinateOf(result.errors[0].path));
        }
        // The graph also has the types of which these experiments hold no value.
        world.selectAll(fields[name].type, closed, inGraph);
      }
    }
    expect([...closed].sort()).toEqual(expected.closedToGuests);
    expect([...inGraph].sort()).toEqual(expected.guestTypes);
    expect(expected.guestTypes.filter((name) => !reached.has(name))).toEqual(['ExternalModel']);
  });

  test("the HTML report has an experiment's author, tags, notes and comments for people alone", async () => {
    const { id } = world.price;
    const query = `experiment=${id}&format=html`;
    for (const [actor, kinds] of [
      ['viewer', 4],
      ['guest', 0],
    ] as const) {
      const token = tokens[actor];
      const { data } = await execute(token, `mutation { path: prepareDownload(data: "tables", query: "${query}") }`);
      for (const page of [
        (await send('GET', data.path)).text,
        (await sendAs(actor, 'GET', `/exports/tables?${query}`)).text,
        (await execute(token, `{ experiment(id: "${id}") { export(format: "html") } }`)).data.experiment.export,
      ]) {
        expect(page).toContain('Data fingerprints');
        expect(new Set(page.match(PRIVATE)).size, actor).toBe(kinds);
      }
    }
  });

  test("a guest gets neither an applied run's source nor an export that they slip in beside their own", async () => {
    const [own, source] = [world.applied.runs[0].id, world.price.runs[0].id];
    const download = (data, query) => `mutation { prepareDownload(data: "${data}", query: "${query}") }`;
    const mine = `experiment=${world.applied.id}`;
    const { data } = await execute(tokens.stranger, `{ run(id: "${own}") { application { runId } } }`);
    expect(data.run.application.runId).toBe(source);
    for (const query of [
      `{ run(id: "${source}") { id } }`,
      `{ runs(ids: ["${own}", "${source}"]) { id } }`,
      '{ run(id: "unknown") { id } }',
      download('tables', `${mine}&experiment=${world.price.id}`),
      ...EXPORT_KINDS.filter((kind) => kind !== 'tables').map((kind) => download(kind, `${mine}&run=${own}`)),
    ]) {
      expect(outcomeOf(await execute(tokens.stranger, query)), query).toBe('FORBIDDEN');
    }
  });

  test('a download ticket dies with its share link or API token', async () => {
    const { link, token: shared } = await world.share(world.price.id);
    const { id, token: personal } = await world.make('createApiToken(name: "brief") { id token }');
    const prepare = `mutation { path: prepareDownload(data: "tables", query: "experiment=${world.price.id}") }`;
    for (const [token, revoke] of [
      [shared, `revokeShareLink(id: "${link.id}") { id }`],
      [personal, `revokeApiToken(id: "${id}") { id }`],
    ]) {
      const [early, late] = [await execute(token, prepare), await execute(token, prepare)];
      expect((await send('GET', early.data.path)).status).toBe(200);
      await world.make(revoke);
      expect(await send('GET', late.data.path)).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
    }
  });

  const aliases = Array.from({ length: 31 }, (_, index) => `a${index}: backends`);
  test.each([
    [`{ ${aliases.join(' ')} }`, /alias/i, 'GRAPHQL_VALIDATION_FAILED'],
    [`{ ${'backends @skip(if: false) '.repeat(51)} }`, /directives/i, 'GRAPHQL_VALIDATION_FAILED'],
    [`{ alert(id: "a") { ${'next { '.repeat(9)} id ${'}'.repeat(9)} } }`, /depth/, 'GRAPHQL_VALIDATION_FAILED'],
    [`{ stocks { ${'symbol '.repeat(2001)} } }`, /2000 tokens/, 'GRAPHQL_PARSE_FAILED'],
    ['{ experiments { runs { curve { step } } } }', /costs 10,201,001/, 'TOO_LARGE'],
    ['{ stocks(limit: 1001) { id } }', /1000/, 'BAD_USER_INPUT'],
    [
      `mutation { launchExperiment(spec: { study: "price", stocks: ["${STOCK}"],
        models: ["anonymous-lob", "broker-id", "broker-placebo"],
        seeds: [${[...Array(100).keys()]}], horizons: [${[...Array(21).keys()].slice(1)}] }) { id } }`,
      /one launch may have 5000/,
      'TOO_LARGE',
    ],
  ])('a request past a limit is refused (%#)', async (query, message, code) => {
    const { data, errors } = await execute(tokens.owner, query);
    expect(data ?? null).toBeNull();
    expect(errors[0]).toMatchObject({ message: expect.stringMatching(message), extensions: { code } });
  });

  test('a page size in a variable counts towards the cost, and the schema can be read', async () => {
    const query = 'query ($limit: Int) { scans(limit: $limit) { alerts { id score } } }';
    expect(outcomeOf(await execute(tokens.viewer, query, { limit: 900 }))).toBe('ok');
    expect(outcomeOf(await execute(tokens.viewer, query, { limit: 1000 }))).toBe('TOO_LARGE');
    expect(outcomeOf(await execute(tokens.viewer, getIntrospectionQuery()))).toBe('ok');
    expect(outcomeOf(await execute('wrong', getIntrospectionQuery()))).toBe('UNAUTHENTICATED');
  });

  test('errors have stable codes and no internals', async () => {
    const errorOf = async (query) => (await execute(tokens.author, query)).errors[0];
    expect(await errorOf('mutation { cancelRun(id: "x") { id } }')).toEqual({
      message: 'There is no run with the id "x".',
      path: ['cancelRun'],
      extensions: { code: 'NOT_FOUND' },
    });
    // PostgreSQL refuses NUL, which makes an error that no resolver or rule expects.
    for (const query of ['{ run(id: "\\u0000") { id } }', 'mutation { cancelRun(id: "\\u0000") { id } }']) {
      const unexpected = await errorOf(query);
      expect(unexpected.extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
      expect(unexpected.message).not.toMatch(/prisma|UTF8/i);
    }
  });
});

describe('HTTP routes', () => {
  const requests = () =>
    expected.routes.map(([route, first, status, path = route.split(' ')[1]]) => {
      return { route, method: route.split(' ')[0], path, first, status };
    });

  test('each serves those who may, and nobody else', async () => {
    expect(world.server.log()).not.toContain('no access rule');
    expect(new Set(requests().map(({ route }) => route))).toEqual(new Set(Object.keys(ROUTE_RULES)));
    const kinds = requests().flatMap(({ path }) => /^\/exports\/(\w+)/.exec(path)?.[1] ?? []);
    expect(kinds.sort()).toEqual(EXPORT_KINDS.toSorted());
    const [seen, wanted] = [{}, {}];
    for (const { method, path, first, status } of requests()) {
      // Each export takes a while, and one of them shows that those with more rights are served too.
      const actors =
        path.startsWith('/exports') && first !== 'guest' ? ACTORS.filter((a) => !may(a, 'member')) : ACTORS;
      await Promise.all(
        actors.map(async (actor) => {
          const key = `${method} ${path} as ${actor}`;
          wanted[key] = may(actor, first) ? status : actor === 'nobody' ? 401 : 403;
          seen[key] = (await sendAs(actor, method, path)).status;
        }),
      );
    }
    expect(seen).toEqual(wanted);
  });

  test("each refuses another site's name or page, and so do the pages and the socket", async () => {
    for (const { method, path } of [...requests(), { method: 'GET', path: '/' }]) {
      for (const headers of [{ host: 'books.example' }, { origin: 'http://books.example' }, { origin: 'null' }]) {
        expect(await sendAs('owner', method, path, headers), path).toMatchObject({ status: 403, code: 'FORBIDDEN' });
      }
    }
    expect(await sendAs('owner', 'POST', '/graphql', { origin: world.server.url })).toMatchObject({ status: 200 });
    for (const headers of [{ host: 'books.example' }, { origin: 'http://books.example' }]) {
      const socket = new WebSocket(`${world.server.url}/graphql`, 'graphql-transport-ws', { headers });
      const outcome = new Promise((end) => socket.on('open', () => end('opened')).on('error', () => end('refused')));
      expect(await outcome).toBe('refused');
    }
  });

  test('another spelling or method of a route gets no further', async () => {
    for (const path of ['/BACKUPS', '/backups/', `/exports/%62ooks?stock=${STOCK}&experiment=${world.price.id}`]) {
      for (const method of ['GET', 'HEAD']) expect((await sendAs('guest', method, path)).status, path).toBe(403);
    }
    expect(await sendAs('owner', 'PUT', '/graphql')).toMatchObject({ status: 404, code: 'NOT_FOUND' });
  });

  test('an oversized or malformed request gets a clear refusal', async () => {
    const post = (path, body?, headers?) => sendAs('owner', 'POST', path, headers, body);
    const [tooLarge, malformed] = [
      { status: 413, code: 'TOO_LARGE' },
      { status: 400, code: 'BAD_USER_INPUT' },
    ];
    expect(await post('/graphql', JSON.stringify({ query: ' '.repeat(2 ** 20) }))).toMatchObject(tooLarge);
    expect(await post('/uploads?name=a', '', { 'content-length': 2 ** 40 })).toMatchObject(tooLarge);
    expect(await post('/graphql', '{"query":')).toMatchObject(malformed);
    expect(await post('/uploads')).toMatchObject(malformed);
    expect(await sendAs('owner', 'GET', '/exports/%')).toMatchObject(malformed);
  });
});

describe('what is whose', () => {
  async function importAs(person, name: string, body, options = '') {
    const input = `{ uploads: ["${await world.upload(person.token, name, body)}"] ${options} }`;
    const { id } = (await person.graphql(`mutation { started: importBooks(input: ${input}) { id } }`)).started;
    const updates = person.subscribe(`subscription { state: importUpdated(id: "${id}") { status errorCode } }`);
    const { status, errorCode } = (await Array.fromAsync<any>(updates)).at(-1).data.state;
    return errorCode ?? status;
  }
  const books = async (seed: number, days = 1) =>
    readFileSync(await writeBooks('OWNED', { seed, days, ticksPerDay: 50, levels: 2 }));

  test("a member may add days to another's stock, and change only those", async () => {
    const { author, member } = world;
    expect(await importAs(author, 'a.csv', await books(1), 'sector: "Banks"')).toBe('finished');
    expect(await importAs(member, 'a.csv', await books(2), 'replace: true')).toBe('FORBIDDEN');
    expect(await importAs(member, 'a.csv', await books(1), 'sector: "Oil"')).toBe('FORBIDDEN');
    expect(await importAs(member, 'a.csv', await books(1, 2))).toBe('finished');
    const { stock } = await member.graphql('{ stock(symbol: "OWNED") { lastDay importerIds } }');
    expect(stock.importerIds).toEqual([author.id, member.id].sort());

    async function remove(range: string) {
      const { plan } = await member.graphql(`{ plan: deletionPlan(symbol: "OWNED" ${range}) { confirmation } }`);
      const args = `symbol: "OWNED" ${range} confirmation: "${plan.confirmation}"`;
      return outcomeOf(await member.post(`mutation { deleteDays(${args}) { days } }`));
    }
    expect(outcomeOf(await member.post('mutation { setSector(symbol: "OWNED") { id } }'))).toBe('FORBIDDEN');
    expect(await remove('from: null')).toBe('FORBIDDEN');
    expect(await remove(`from: "${stock.lastDay}"`)).toBe('ok');
  });

  test("another's upload cannot be used as queues or predictions either", async () => {
    const theirs = await world.upload(tokens.member);
    for (const mutation of [
      `importBooks(input: { queueUploads: ["${theirs}"] }) { id }`,
      `scorePredictions(experimentId: "${world.price.id}", name: "a", uploads: ["${theirs}"]) { name }`,
    ]) {
      expect(outcomeOf(await ask(tokens.author, `mutation { ${mutation} }`))).toBe('FORBIDDEN');
    }
    expect((await world.member.graphql(`mutation { count: discardUploads(ids: ["${theirs}"]) }`)).count).toBe(1);
  });

  test('no name in a request or an archive is used as a path', async () => {
    const { server, author } = world;
    for (const path of ['/../../../package.json', '/%2e%2e/%2e%2e/%2e%2e/package.json', '/exports/..%2fserver.json']) {
      expect((await sendAs('owner', 'GET', path)).status, path).toBe(404);
    }
    const ownFile = join(server.home, 'server.json');
    const naming = `{ previewImport(input: { uploads: ["${ownFile}"] }) { whole } }`;
    expect(outcomeOf(await ask(tokens.owner, naming))).toBe('NOT_FOUND');

    // The writer refuses such a name, so it is put in afterwards.
    const archive = await zipOf({ 'xx/xx/outside.csv': 'symbol,sector\nELSEWHERE,Banks\n' });
    const climbing = Buffer.from(archive.toString('latin1').replaceAll('xx/xx/', '../../'), 'latin1');
    await importAs(author, '../outside.zip', climbing);
    const written = ['outside.csv', 'outside.zip'].map((name) => join(server.home, name));
    expect(written.filter((path) => existsSync(path))).toEqual([]);
  });

  test('a new server listens on loopback, has no password, and keeps its tokens from other users', async () => {
    const { server } = world;
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
    const signIn = await postJson(server, '/auth/sign-in', { email: 'owner@example.org', password: '' });
    expect([signIn.status >= 400, signIn.cookie]).toEqual([true, '']);
    expect(server.token).toMatch(/[\w-]{43}/);
    for (const file of ['owner-token', 'server.json']) expect(statSync(join(server.home, file)).mode & 0o077).toBe(0);
  });
});

describe('a share link', () => {
  test('is made, listed and revoked from the command line, which ends its subscription', async () => {
    const { server } = world;
    const { id } = await launch(server, { stocks: [STOCK], ...ENDLESS });
    const { json: link } = await server.cli(['share', id, '--note', 'Referee', '--json']);
    expect(link.url).toBe(`${server.url}/shared/?id=${id}#share=${link.token}`);
    expect((await server.cli(['share', id, '--list'])).stdout).toMatch(new RegExp(`${link.id}\\t.*\\tReferee`));
    const updates = clientOf(server.url, link.token).subscribe(
      `subscription { runUpdated(experimentId: "${id}") { id } }`,
    );
    expect((await updates.next()).value.data.runUpdated.id).toBeTruthy();
    const ending = Array.fromAsync(updates).catch((closing) => closing.code);
    expect((await server.cli(['unshare', link.id])).code).toBe(0);
    expect(await ending).toBe(4403);
    await server.graphql(`mutation { cancelExperiment(id: "${id}") { id } }`);
    expect(outcomeOf(await ask(link.token, '{ studies { name } }'))).toBe('UNAUTHENTICATED');
    expect(server.log()).not.toContain(link.token);
  });

  test('stops while its experiment is in the bin, and so do the exports', async () => {
    const { id, runs } = world.price;
    const read = async () => outcomeOf(await ask(tokens.guest, `{ experiment(id: "${id}") { name } }`));
    await world.make(`deleteExperiment(id: "${id}") { id }`);
    expect(await read()).toBe('UNAUTHENTICATED');
    expect(outcomeOf(await ask(tokens.author, `mutation { createShareLink(experimentId: "${id}") { path } }`))).toBe(
      'NOT_FOUND',
    );
    const paths = [
      `tables?experiment=${id}`,
      `samples?experiment=${id}`,
      `predictions?run=${runs[0].id}`,
      `weights?run=${runs[0].id}`,
    ];
    for (const path of paths) expect((await sendAs('owner', 'GET', `/exports/${path}`)).status, path).toBe(404);
    await world.make(`restoreExperiment(id: "${id}") { id }`);
    expect(await read()).toBe('ok');
  });

  // Last, since the author is gone from here on.
  test("ends with its maker's removal, and another's link to the same experiment does not", async () => {
    const { server, price, author } = world;
    const sharing = `mutation { made: createShareLink(experimentId: "${price.id}") { token link { id } } }`;
    const { made } = await server.graphql(sharing);
    await server.graphql(`mutation { removePerson(personId: "${author.id}") { id } }`);
    const read = async (token) => outcomeOf(await ask(token, `{ experiment(id: "${price.id}") { name } }`));
    expect([await read(tokens.guest), await read(made.token)]).toEqual(['UNAUTHENTICATED', 'ok']);
    const { shareLinks } = await server.graphql(`{ shareLinks(experimentId: "${price.id}") { id } }`);
    expect(shareLinks).toContainEqual(made.link);
    expect(shareLinks).not.toContainEqual(guestLink);
  });
});
