import type { TestServer } from './server.js';

export async function upload(server: TestServer, name: string, body: string): Promise<string> {
  const headers = { authorization: `Bearer ${server.token}` };
  const response = await fetch(`${server.url}/uploads?name=${name}`, { method: 'POST', headers, body });
  return ((await response.json()) as any).id;
}

export async function startImport(server: TestServer, input: object): Promise<string> {
  const mutation = 'mutation ($input: ImportInput!) { importBooks(input: $input) { id } }';
  return (await server.graphql(mutation, { input })).importBooks.id;
}

/** It takes far longer than any test, and other imports wait behind it. */
export async function startLongSimulation(server: TestServer): Promise<string> {
  return (await server.graphql('mutation { simulateMarket(input: { stocks: 50, days: 200 }) { id } }')).simulateMarket
    .id;
}

export async function cancelImport(server: TestServer, id: string): Promise<string> {
  return (await server.graphql('mutation ($id: ID!) { cancelImport(id: $id) { status } }', { id })).cancelImport.status;
}

export async function* importUpdates(server: TestServer, id: string, fields: string) {
  const query = `subscription ($id: ID!) { importUpdated(id: $id) { ${fields} } }`;
  for await (const { data } of server.subscribe(query, { id })) yield data.importUpdated;
}
