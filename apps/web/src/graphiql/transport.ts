import { createTransport } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';

/** The session's cookie signs both requests and the socket. */
export const transport = createTransport({
  url: '/graphql',
  // Otherwise it asks with OPTIONS, which has no route.
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({ url: `${location.origin.replace(/^http/, 'ws')}/graphql` }),
});
