import { beforeAll, describe, expect, test } from 'vitest';
import { openDatabase, type Database } from '../../apps/api/src/database/database.js';
import { purgeExperiments } from '../../apps/api/src/experiments/purge.js';
import { addPerson } from '../support/people.js';
import { startPostgres } from '../support/postgres.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { importLines, januaryLines } from '../support/stored-data.js';

const LAUNCH = `mutation ($spec: ExperimentSpec!, $name: String, $tags: [String!], $notes: String, $key: String) {
  launchExperiment(spec: $spec, name: $name, tags: $tags, notes: $notes, idempotencyKey: $key) { id spec tags notes }
}`;
const RENAME = 'mutation ($id: ID!, $name: String!) { renameExperiment(id: $id, name: $name) { name } }';
const RETAG = `mutation ($id: ID!, $add: [String!], $remove: [String!]) {
  tagExperiment(id: $id, add: $add, remove: $remove) { tags }
}`;
const SET_NOTES = `mutation ($id: ID!, $notes: String!, $replacing: String) {
  setNotes(id: $id, notes: $notes, replacing: $replacing) { notes }
}`;
const COMMENT = 'mutation ($id: ID!, $text: String!) { addComment(experimentId: $id, text: $text) { id } }';
const EDIT = 'mutation ($id: ID!, $text: String!) { editComment(id: $id, text: $text) { text editedAt } }';
const UNCOMMENT = 'mutation ($id: ID!) { deleteComment(id: $id) { id } }';
const DELETE = 'mutation ($id: ID!) { deleteExperiment(id: $id) { id } }';
const RESTORE = 'mutation ($id: ID!) { restoreExperiment(id: $id) { id } }';
const READ = 'query ($id: ID!) { experiment(id: $id) { name tags notes comments { text author { name } } } }';
const SPEC = { study: 'price', stocks: ['A'] };

let server: TestServer;
let database: Database;
let author, member, viewer;
beforeAll(async () => {
  // Only a real server has transactions that overlap. It trains nothing here.
  const postgres = startPostgres();
  server = await startServer({ databaseUrl: postgres.url, env: { LOBSCOPE_THREADS: '0' } });
  database = await openDatabase(postgres.url);
  [author, member, viewer] = await Promise.all([
    addPerson(server, 'member', 'member one'),
    addPerson(server, 'member', 'member two'),
    addPerson(server, 'viewer'),
  ]);
  await importLines(server, januaryLines('A', [2]));
  return async () => {
    await server.stop();
    await database[Symbol.asyncDispose]();
    postgres.stop();
  };
});

/** The one field's value, or else the error's code. */
async function ask(client, query: string, variables = {}): Promise<any> {
  const { data, errors } = await client.post(query, variables);
  return errors ? errors[0].extensions.code : Object.values(data)[0];
}
const launch = (variables = {}, client = author) => ask(client, LAUNCH, { spec: SPEC, ...variables });
const many = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));
const purge = () => purgeExperiments(database.prisma, new Date(Date.now() + 1000));

describe('names, tags and notes', () => {
  test('tags ignore case and spacing, are counted, and lose none when added at once', async () => {
    const { id, tags } = await launch({ tags: ['Paper  Draft ', 'paper draft', 'ÉTÉ', '100%'] });
    expect(tags).toEqual(['100%', 'paper draft', 'été']);
    await Promise.all(many(6, (index) => ask(author, RETAG, { id, add: [`t${index}`], remove: ['E\u0301te\u0301'] })));
    expect((await ask(viewer, READ, { id })).tags).toEqual(['100%', 'paper draft', ...many(6, (index) => `t${index}`)]);

    await launch({ tags: ['T5'] });
    const search = (text) => ask(viewer, `{ tags(search: "${text}", limit: 2) { name experiments } }`);
    expect(await search('T')).toEqual([
      { name: 't5', experiments: 2 },
      { name: 'paper draft', experiments: 1 },
    ]);
    expect(await search('%')).toEqual([{ name: '100%', experiments: 1 }]);
  });

  test('of notes that are saved at once one wins, and the others are told', async () => {
    const { id } = await launch({ notes: 'first\r\nline\n' });
    const replacing = 'first\nline';
    const answers = await Promise.all(many(6, (index) => ask(author, SET_NOTES, { id, notes: `${index}`, replacing })));
    const { notes } = await ask(viewer, READ, { id });
    expect(answers.filter((answer) => answer !== 'CONFLICT')).toEqual([{ notes }]);
    expect(await ask(author, SET_NOTES, { id, notes, replacing })).toEqual({ notes });
    expect(await ask(server, SET_NOTES, { id, notes: 'unseen' })).toBe('CONFLICT');
    expect(await ask(server, SET_NOTES, { id, notes: '', replacing: notes })).toEqual({ notes: '' });
  });

  test('what is past a limit or cannot be stored is refused, and changes nothing', async () => {
    const { id } = await launch({ tags: many(20, (index) => `full ${index}`), notes: 'n'.repeat(20_000) });
    const before = await ask(author, READ, { id });
    const faults: [string, object][] = [
      ...[' ', 'two\nlines', 'n'.repeat(201)].map((name) => [RENAME, { name }] as any),
      ...[' ', 'a,b', 't'.repeat(51), 'a\0'].map((tag) => [RETAG, { add: [tag], remove: ['full 1'] }] as any),
      [RETAG, { add: ['one more'] }],
      ...['n'.repeat(20_001), 'a\0', '\ud800'].map((notes) => [SET_NOTES, { notes, replacing: before.notes }] as any),
      ...[' \n', 'c'.repeat(5001), 'a\0'].map((text) => [COMMENT, { text }] as any),
    ];
    for (const [query, variables] of faults)
      expect(await ask(author, query, { id, ...variables })).toBe('BAD_USER_INPUT');
    expect(await ask(author, READ, { id })).toEqual(before);
  });
});

test('each change is for those who may make it, and a guest reads none of it', async () => {
  const { id } = await launch();
  const comment = await ask(member, COMMENT, { id, text: 'mine' });
  const { token } = await ask(author, 'mutation ($id: ID!) { createShareLink(experimentId: $id) { token } }', { id });
  const guest = clientOf(server.url, token);
  const allowed = async (query, variables) => {
    const names = [];
    for (const [name, client] of Object.entries({ guest, viewer, member, author, owner: server })) {
      if ((await ask(client, query, variables)) !== 'FORBIDDEN') names.push(name);
    }
    return names.join(' ');
  };
  expect(await allowed(RENAME, { id, name: ' <b>New</b> ' })).toBe('author owner');
  expect(await allowed(RETAG, { id, add: ['x'] })).toBe('author owner');
  expect(await allowed(SET_NOTES, { id, notes: 'x' })).toBe('author owner');
  expect(await allowed(COMMENT, { id, text: 'x' })).toBe('member author owner');
  expect(await allowed(EDIT, { id: comment.id, text: 'edited' })).toBe('member');
  expect(await ask(member, EDIT, { id: comment.id, text: 'edited' })).toEqual({
    text: 'edited',
    editedAt: expect.any(String),
  });
  for (const field of ['tags', 'notes', 'commentCount', 'comments { id }', 'requestedBackend']) {
    expect(await allowed(`{ experiment(id: "${id}") { ${field} } }`, {})).toBe('viewer member author owner');
  }
  expect(await allowed('{ tags { name } }', {})).toBe('viewer member author owner');
  expect(await allowed('{ questions { name } }', {})).toBe('viewer member author owner');

  expect(await ask(author, UNCOMMENT, comment)).toBe('FORBIDDEN');
  expect(await ask(server, UNCOMMENT, comment)).toEqual(comment);
  const another = await ask(member, COMMENT, { id, text: 'again' });
  expect(await ask(member, UNCOMMENT, another)).toEqual(another);
  expect(await ask(member, UNCOMMENT, another)).toBe('NOT_FOUND');
  expect(await ask(viewer, READ, { id })).toMatchObject({ name: '<b>New</b>', comments: { length: 3 } });
});

test('comments are paged for each experiment, up to their limit', async () => {
  const [few, full] = [await launch(), await launch()];
  for (const text of ['a', 'b', 'c']) await ask(member, COMMENT, { id: few.id, text });
  const row = (index) => ({ experimentId: full.id, authorId: member.id, text: `${index}`, createdAt: new Date(index) });
  await database.prisma.comment.createMany({ data: many(999, row) });
  const answers = await Promise.all(many(4, () => ask(member, COMMENT, { id: full.id, text: 'last' })));
  expect(answers.filter((answer) => answer === 'TOO_LARGE')).toHaveLength(3);

  const pages = await ask(
    viewer,
    '{ experiments(limit: 2) { commentCount newest: comments(limit: 1) { text } next: comments(limit: 2, offset: 1) { text } } }',
  );
  expect(pages).toEqual([
    { commentCount: 1000, newest: [{ text: 'last' }], next: [{ text: '998' }, { text: '997' }] },
    { commentCount: 3, newest: [{ text: 'c' }], next: [{ text: 'b' }, { text: 'a' }] },
  ]);
});

test("a leaver's comments stay, the bin keeps everything unchanged, and a purge leaves nothing", async () => {
  const { id } = await launch({ tags: ['binned'], notes: 'kept', key: 'binned' });
  const leaver = await addPerson(server, 'member', 'member three');
  await ask(leaver, COMMENT, { id, text: 'goodbye' });
  const comment = await ask(author, COMMENT, { id, text: 'mine' });
  await server.graphql('mutation ($id: ID!) { removePerson(personId: $id) { id } }', { id: leaver.id });
  const before = await ask(viewer, READ, { id });
  expect(before.comments[1]).toEqual({ text: 'goodbye', author: { name: 'member three' } });

  await ask(author, DELETE, { id });
  expect(await ask(viewer, '{ tags(search: "binned") { name } }')).toEqual([]);
  const changes = [
    ask(author, RENAME, { id, name: 'x' }),
    ask(author, RETAG, { id, add: ['x'] }),
    ask(author, SET_NOTES, { id, notes: 'x', replacing: 'kept' }),
    ask(author, COMMENT, { id, text: 'x' }),
    ask(author, EDIT, { ...comment, text: 'x' }),
    ask(author, UNCOMMENT, comment),
  ];
  expect(await Promise.all(changes)).toEqual(Array(6).fill('NOT_FOUND'));
  await ask(author, RESTORE, { id });
  expect(await ask(viewer, READ, { id })).toEqual(before);

  // A scan keeps the experiment's row.
  const { id: runId } = await database.prisma.run.findFirstOrThrow({ where: { experimentId: id } });
  await database.prisma.scan.create({
    data: { runId, alertsPerDay: 1, requestedBackend: 'auto', authorId: author.id },
  });
  await ask(author, DELETE, { id });
  await purge();
  const left = await database.prisma.experiment.findUnique({
    where: { id },
    include: { comments: true, launchKey: true },
  });
  expect(left).toMatchObject({ tags: [], notes: '', comments: [], launchKey: null });
});

test('searches ignore the case of every letter, though this database has the C locale', async () => {
  const { id } = await launch({ name: 'Crédit Épargne 100%' });
  await ask(author, DELETE, { id });
  await server.graphql('mutation { setSector(symbol: "A", sector: "Énergie générale") { id } }');
  await member.graphql('mutation { renameMe(name: "Öl member") { id } }');
  const found = await server.graphql(`{
    deletedExperiments(search: "CRÉDIT épargne") { id }
    noPattern: deletedExperiments(search: "é%1") { id }
    stocks(search: "éNERGIE GÉ") { symbol }
    stockCount(sectors: ["énergie GÉNÉRALE"])
    sectors(search: "énergie") { stocks }
    people(search: "öL") { id }
  }`);
  expect(found).toEqual({
    ...{ deletedExperiments: [{ id }], noPattern: [], stocks: [{ symbol: 'A' }], stockCount: 1 },
    ...{ sectors: [{ stocks: 1 }], people: [{ id: member.id }] },
  });
});

describe('an idempotency key', () => {
  test('launches once for simultaneous retries, and is each person’s own', async () => {
    const runsBefore = await database.prisma.run.count();
    const [first, ...others] = await Promise.all(many(8, () => launch({ key: 'once' })));
    expect(others).toEqual(Array(7).fill(first));
    expect(await launch({ key: 'once', spec: { epochs: null, stocks: ['A'], study: 'price' }, tags: [] })).toEqual(
      first,
    );
    expect(await database.prisma.run.count()).toBe(runsBefore + 1);
    expect((await launch({ key: 'once' }, member)).spec).toEqual(first.spec);
    expect(await database.prisma.run.count()).toBe(runsBefore + 2);
  });

  test('is refused with other arguments or when blank, and is not spent by a refusal', async () => {
    expect(await launch({ key: 'mine', spec: { ...SPEC, stocks: ['NONE'] } })).toBe('NOT_FOUND');
    expect(await launch({ key: 'mine' })).toHaveProperty('id');
    for (const other of [{ spec: { ...SPEC, seeds: [2] } }, { name: 'x' }, { tags: ['x'] }, { notes: 'x' }]) {
      expect(await launch({ key: 'mine', ...other })).toBe('KEY_REUSED');
    }
    expect(await launch({ key: ' ' })).toBe('BAD_USER_INPUT');
  });

  test('outlasts changes to the stocks and the name, and is free again only after the purge', async () => {
    const setSector = (sector) => server.graphql(`mutation { setSector(symbol: "A", sector: "${sector}") { id } }`);
    const retry = () => launch({ key: 'sector', spec: { study: 'price', sectors: ['Banks'] } });
    await setSector('Banks');
    const first = await retry();
    await setSector('Energy');
    await ask(author, RENAME, { id: first.id, name: 'Renamed' });
    expect(await retry()).toEqual(first);

    await ask(author, DELETE, { id: first.id });
    expect(await retry()).toBe('CONFLICT');
    await ask(author, RESTORE, { id: first.id });
    expect(await retry()).toEqual(first);
    await ask(author, DELETE, { id: first.id });
    await purge();
    await setSector('Banks');
    expect(await retry()).toEqual({ ...first, id: expect.not.stringContaining(first.id) });
  });
});
