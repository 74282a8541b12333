import { invite } from '../../../support/people.js';
import type { Rules } from '../expected.fixture.js';

export default (({ server, viewer, transports }) => {
  async function ownToken(token: string, may: boolean) {
    const creation = 'mutation { createApiToken(name: "spare") { id } }';
    return `id: "${may ? (await transports.HTTP(token, creation)).data.createApiToken.id : viewer.tokenId}"`;
  }
  return {
    query: { me: ['viewer'], apiTokens: ['viewer'], people: ['owner'], invitations: ['owner'] },
    mutation: {
      renameMe: ['viewer', 'name: "Private person, renamed"'],
      createApiToken: ['viewer', 'name: "another"'],
      revokeApiToken: ['viewer', ownToken],
      createInvitation: ['owner', 'role: viewer'],
      revokeInvitation: ['owner', async () => `id: "${(await invite(server, 'viewer')).id}"`],
      createResetLink: ['owner', `personId: "${viewer.id}"`],
      changeRole: ['owner', `personId: "${viewer.id}", role: viewer`],
      removePerson: ['owner', 'personId: "owner"', 'CONFLICT'],
    },
    routes: [
      ['GET /auth/session', 'nobody', 200],
      ['POST /auth/sign-out', 'nobody', 200],
      // These ask for a secret in their body, for which no bearer token stands in.
      ['POST /auth/sign-in', 'nobody', 400],
      ['POST /auth/owner-link', 'nobody', 400],
      ['POST /auth/invitation', 'nobody', 400],
      ['POST /auth/join', 'nobody', 400],
      ['POST /auth/password', 'nobody', 401],
    ],
  };
}) satisfies Rules;
