import { buildClientSchema, getIntrospectionQuery, getNamedType } from 'graphql';
import { createClient } from 'graphql-ws';
import { lastUpdate, launch } from '../../support/experiments.js';
import { addPerson } from '../../support/people.js';
import { QUICK_DETECTOR, scanUpdates } from '../../support/scans.js';
import { startServer } from '../../support/server.js';
import { importLines, januaryLines } from '../../support/stored-data.js';
import { attributionEnd } from '../attribution.fixture.js';
import { selectorOf } from './select-all.fixture.js';

export const STOCK = 'SIM0-01';
/** The demo's seed, so that `startDemo` meets a conflict and does not train. */
export const MARKET = 'seed: 0, stocks: 2, days: 8, ticksPerDay: 1000';

/** What people wrote or are called here, which no guest may see. */
export const PRIVATE = /private (person|tag|note|comment)/gi;

export type World = Awaited<ReturnType<typeof makeWorld>>;

/** A server on which one member, the author, has made one of everything. */
export async function makeWorld() {
  const server = await startServer();
  const [author, member, viewer] = await Promise.all(
    (['member', 'member', 'viewer'] as const).map((role) => addPerson(server, role, 'Private person')),
  );
  const asAuthor = { ...server, ...author };
  const make = async (mutation: string) => (await author.graphql(`mutation { made: ${mutation} }`)).made;
  const imported = await make(`simulateMarket(input: { ${MARKET} }) { id }`);
  await Array.fromAsync(author.subscribe(`subscription { importUpdated(id: "${imported.id}") { status } }`));

  const [price, spoofing] = await Promise.all(
    [{ epochs: 1, levels: 2 }, QUICK_DETECTOR].map((spec) => launch(asAuthor, { ...spec, stocks: [STOCK] })),
  );
  await Promise.all([price, spoofing].map(({ id }) => lastUpdate(server, id)));
  await make(`tagExperiment(id: "${price.id}", add: ["Private tag"]) { id }`);
  await make(`setNotes(id: "${price.id}", notes: "Private note") { id }`);
  const comment = await make(`addComment(experimentId: "${price.id}", text: "Private comment") { id }`);
  const applied = await make(
    `applyRun(input: { runId: "${price.runs[0].id}", stocks: ["SIM0-02"] }) { id runs { id } }`,
  );
  const scan = await make(`launchScan(runId: "${spoofing.runs[0].id}", stocks: ["${STOCK}"]) { id }`);
  await Promise.all([lastUpdate(server, applied.id), Array.fromAsync(scanUpdates(server, scan.id))]);
  // Without queues, a transparency curve is only two runs.
  await importLines(asAuthor, januaryLines('WALK', [1], { ticksPerDay: 2000 }));
  const spare = await launch(asAuthor, { stocks: ['WALK'], epochs: 1, transparency: true });
  const named = await launch(asAuthor, { stocks: [STOCK], epochs: 1, models: ['broker-id'], brokerSlots: 2 });
  await Promise.all([spare, named].map(({ id }) => lastUpdate(server, id)));
  const attribution = await make(`launchAttribution(experimentId: "${named.id}") { id experimentId }`);
  await attributionEnd(server, attribution.id);
  const schema = buildClientSchema(await server.graphql(getIntrospectionQuery()));
  const [alert] = (await server.graphql(`{ scan(id: "${scan.id}") { alerts(limit: 1) { id } } }`)).scan.alerts;

  const sockets = new Map<string | undefined, ReturnType<typeof createClient>>();
  const headersOf = (token?: string): Record<string, string> => (token ? { authorization: `Bearer ${token}` } : {});

  /** Each gives an operation's first result. */
  const transports = {
    async HTTP(token: string | undefined, query: string, variables = {}): Promise<any> {
      const headers = { ...headersOf(token), 'content-type': 'application/json' };
      const body = JSON.stringify({ query, variables });
      return (await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })).json();
    },
    async WebSocket(token: string | undefined, query: string, variables = {}): Promise<any> {
      const url = `${server.url.replace('http', 'ws')}/graphql`;
      const options = { url, connectionParams: headersOf(token), retryAttempts: 0, lazyCloseTimeout: 60_000 };
      if (!sockets.has(token)) sockets.set(token, createClient(options));
      try {
        for await (const result of sockets.get(token)!.iterate({ query, variables })) return result;
      } catch (error: any) {
        if (Array.isArray(error)) return { errors: error };
        sockets.delete(token);
        return { errors: [{ extensions: { code: error.code === 4403 ? 'UNAUTHENTICATED' : error.code } }] };
      }
    },
  };

  return {
    ...{ server, author, member, viewer, imported, price, spoofing, applied, spare, scan, alert, comment, schema },
    ...{ attribution, make, headersOf, transports },
    selectAll: selectorOf({
      by: 'all',
      format: '"csv"',
      limit: '1',
      run: `"${price.runs[0].id}"`,
      scan: `"${scan.id}"`,
    }),
    /** A row's arguments, with a mutation that must come before each use of them. */
    after: (mutation: string, args: string) => async () => {
      await server.post(`mutation { ${mutation} { __typename } }`);
      return args;
    },
    /** `Type.field`, from an error's path. */
    coordinateOf(path: (string | number)[]) {
      const names = path.filter((step) => typeof step === 'string');
      const parent = names
        .slice(0, -1)
        .reduce((type: any, name) => getNamedType(type.getFields()[name].type), schema.getQueryType());
      return `${parent.name}.${names.at(-1)}`;
    },
    share: (id: string) => make(`createShareLink(experimentId: "${id}") { token link { id } }`),
    async upload(token = author.token, name = 'sectors.csv', body: BodyInit = 'symbol,sector\nELSEWHERE,Banks\n') {
      const url = `${server.url}/uploads?name=${encodeURIComponent(name)}`;
      return ((await (await fetch(url, { method: 'POST', headers: headersOf(token), body })).json()) as any).id;
    },
    async stop() {
      await Promise.allSettled([...sockets.values()].map(async (socket) => socket.dispose()));
      await server.stop();
    },
  };
}

export const outcomeOf = ({ errors }) => errors?.[0].extensions?.code ?? (errors ? errors[0].message : 'ok');
