import { invite } from '../../support/people.js';
import { MARKET, STOCK, type World } from './world.fixture.js';

// Written from the docs, and never from the server's tables.

/** In order of rights. The guest holds a link to the experiment in question, and the stranger one to another. */
export const ACTORS = ['nobody', 'stranger', 'guest', 'viewer', 'member', 'author', 'owner'] as const;
export type Actor = (typeof ACTORS)[number];

/** The first actor who may; valid arguments; and how it ends for those who may, unless in success. */
type Row = [Actor, (string | ((token: string, may: boolean) => Promise<string>))?, string?];

export const GUEST_TYPES = `Application Baselines Choice Contest Contrast CurvePoint Detection DetectionScores Estimate
  Estimates Evaluation Experiment ExternalModel InjectedPart InjectedParts MeanDetection MeanScores Model Note Outcome
  Performance Report RuleEvaluations RulePerformances Run RunCounts ScoreEstimates ScoreGroup Scores Setting Split
  SplitPart StockDetection Study Table TableCell TableColumn Trial`.split(/\s+/);
export const CLOSED_TO_GUESTS = ['Experiment.author'];

export function expectedFields(world: World): Record<string, Record<string, Row>> {
  const { server, price, spoofing, scan, alert, imported, viewer, make, upload } = world;
  const [experiment, parent, run] = [`id: "${price.id}"`, `experimentId: "${price.id}"`, `"${price.runs[0].id}"`];
  const [stock, symbol, detector] = [`stock: "${STOCK}"`, `symbol: "${STOCK}"`, `runId: "${spoofing.runs[0].id}"`];
  const spec = `spec: { study: "price", stocks: ["${STOCK}"], epochs: 1, levels: 2 }`;
  const spareId = world.spare.id;
  const mapping = 'name: "mine", columns: [{ name: "t", role: "time" }]';
  const after = (mutation: string, args: string) => async () => {
    await server.post(`mutation { ${mutation} { __typename } }`);
    return args;
  };
  const files = async () => `input: { uploads: ["${await upload()}"] }`;
  async function ownToken(token: string, may: boolean) {
    const creation = 'mutation { createApiToken(name: "spare") { id } }';
    return `id: "${may ? (await world.transports.HTTP(token, creation)).data.createApiToken.id : viewer.tokenId}"`;
  }

  return {
    query: {
      studies: ['stranger'],
      experiment: ['guest', experiment],
      run: ['guest', `id: ${run}`],
      runs: ['guest', `ids: [${run}]`],
      experiments: ['viewer', 'limit: 1, offset: 2'],
      deletedExperiments: ['viewer'],
      previewExperiment: ['viewer', spec],
      backends: ['viewer'],
      stock: ['viewer', symbol],
      stocks: ['viewer', 'limit: 1'],
      sectors: ['viewer'],
      snapshots: ['viewer', `${stock}, limit: 1`],
      quality: ['viewer', `${stock}, limit: 1`],
      deletionPlan: ['viewer', symbol],
      brokers: ['viewer'],
      brokerQueues: ['viewer', `${stock}, limit: 1`],
      queuesAt: ['viewer', `${stock}, time: "2030-01-01T00:00:00Z"`],
      scan: ['viewer', `id: "${scan.id}"`],
      scans: ['viewer', 'limit: 1'],
      scanDetector: ['viewer', detector],
      scanDetectors: ['viewer', 'limit: 1'],
      alert: ['viewer', `id: "${alert.id}"`],
      import: ['viewer', `id: "${imported.id}"`],
      columnMappings: ['viewer'],
      clutter: ['viewer', 'paths: [".hidden"]'],
      me: ['viewer'],
      apiTokens: ['viewer'],
      workers: ['viewer'],
      queue: ['viewer'],
      previewImport: ['author', files],
      shareLinks: ['author', parent],
      people: ['owner'],
      invitations: ['owner'],
    },
    subscription: {
      runUpdated: ['guest', parent],
      importUpdated: ['viewer', `id: "${imported.id}"`],
      scanUpdated: ['viewer', `id: "${scan.id}"`],
    },
    mutation: {
      prepareDownload: ['guest', `data: "tables", query: "experiment=${price.id}"`],
      renameMe: ['viewer', 'name: "Renamed"'],
      createApiToken: ['viewer', 'name: "another"'],
      revokeApiToken: ['viewer', ownToken],
      launchExperiment: ['member', spec],
      startDemo: ['member', '', 'CONFLICT'],
      applyRun: ['member', `input: { runId: ${run} }`],
      launchScan: ['member', `${detector}, stocks: ["${STOCK}"]`],
      judgeAlert: ['member', `id: "${alert.id}", decision: confirmed`],
      simulateMarket: ['member', `input: { ${MARKET}, informed: 0.5 }`],
      saveColumnMapping: ['member', mapping],
      deleteColumnMapping: ['member', after(`saveColumnMapping(${mapping})`, 'name: "mine"')],
      importBooks: ['author', files],
      discardUploads: ['author', async () => `ids: ["${await upload()}"]`],
      cancelImport: ['author', `id: "${imported.id}"`],
      setSector: ['author', `symbol: "${STOCK.toLowerCase()}", sector: "Banks"`],
      deleteDays: ['author', `${symbol}, confirmation: "of an earlier plan"`, 'CONFLICT'],
      cancelExperiment: ['author', experiment],
      retryExperiment: ['author', experiment],
      cancelRun: ['author', `id: ${run}`],
      cancelScan: ['author', `id: "${scan.id}"`],
      retryScan: ['author', `id: "${scan.id}"`],
      deleteExperiment: ['author', after(`restoreExperiment(id: "${spareId}")`, `id: "${spareId}"`)],
      restoreExperiment: ['author', after(`deleteExperiment(id: "${spareId}")`, `id: "${spareId}"`)],
      scorePredictions: [
        'author',
        async () => `experimentId: "${spoofing.id}", name: "mine", uploads: ["${await upload()}"]`,
        'BAD_USER_INPUT',
      ],
      removeExternalModel: ['author', `${parent}, name: "mine"`, 'NOT_FOUND'],
      createShareLink: ['author', parent],
      revokeShareLink: [
        'author',
        async () => `id: "${(await make(`createShareLink(${parent}) { link { id } }`)).link.id}"`,
      ],
      createInvitation: ['owner', 'role: viewer'],
      revokeInvitation: ['owner', async () => `id: "${(await invite(server, 'viewer')).id}"`],
      createResetLink: ['owner', `personId: "${viewer.id}"`],
      changeRole: ['owner', `personId: "${viewer.id}", role: viewer`],
      removePerson: ['owner', 'personId: "owner"', 'CONFLICT'],
    },
  };
}

/** The first actor who may, the request's path if it differs, and the status for those who may. */
export function expectedRoutes({ price, scan, alert }: World): [string, Actor, number, string?][] {
  const [experiment, run, stock] = [`experiment=${price.id}`, `run=${price.runs[0].id}`, `stock=${STOCK}`];
  const exporting = (actor: Actor, path: string) => ['GET /exports/:data', actor, 200, `/exports/${path}`] as any;
  return [
    ['GET /healthz', 'nobody', 200],
    ['GET /readyz', 'nobody', 200],
    ['GET /auth/session', 'nobody', 200],
    ['POST /auth/sign-out', 'nobody', 200],
    // These ask for a secret in their body, for which no bearer token stands in.
    ['POST /auth/sign-in', 'nobody', 400],
    ['POST /auth/owner-link', 'nobody', 400],
    ['POST /auth/invitation', 'nobody', 400],
    ['POST /auth/join', 'nobody', 400],
    ['POST /auth/password', 'nobody', 401],
    ['GET /downloads/:ticket', 'nobody', 401],
    ['GET /graphql', 'stranger', 200, '/graphql?query={studies{name}}'],
    ['POST /graphql', 'stranger', 200],
    ['GET /metrics', 'viewer', 200],
    exporting('guest', `tables?${experiment}`),
    exporting('viewer', `samples?${experiment}&windows=false`),
    exporting('viewer', `predictions?${run}`),
    exporting('viewer', `weights?${run}`),
    exporting('viewer', `books?${stock}`),
    exporting('viewer', `queues?${stock}`),
    exporting('viewer', `events?${stock}`),
    exporting('viewer', `alerts?scan=${scan.id}`),
    exporting('viewer', `orders?alert=${alert.id}`),
    ['POST /uploads', 'member', 201, '/uploads?name=a.csv'],
    ['GET /backups', 'owner', 200],
    ['POST /backups/restore', 'owner', 409],
  ];
}
