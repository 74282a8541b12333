import { brokerModel } from './broker-id.js';

/** Queues move when prices move, whoever is in them. What this model scores is due to that, and not to identity. */
export const model = brokerModel({ relabels: true });
