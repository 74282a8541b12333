import type { Rules } from '../expected.fixture.js';

export default (() => ({
  query: { workers: ['viewer'], queue: ['viewer'] },
  routes: [
    ['GET /healthz', 'nobody', 200],
    ['GET /readyz', 'nobody', 200],
    ['GET /graphql', 'stranger', 200, '/graphql?query={studies{name}}'],
    ['POST /graphql', 'stranger', 200],
    ['GET /metrics', 'viewer', 200],
    ['GET /backups', 'owner', 200],
    ['POST /backups/restore', 'owner', 409],
  ],
})) satisfies Rules;
