import { exporting, type Rules } from '../expected.fixture.js';
import { STOCK } from '../world.fixture.js';

const [stock, symbol] = [`stock: "${STOCK}"`, `symbol: "${STOCK}"`];

export default (({ price }) => ({
  query: {
    stock: ['viewer', symbol],
    stocks: ['viewer', 'limit: 1'],
    stockCount: ['viewer'],
    sectors: ['viewer'],
    snapshots: ['viewer', `${stock}, limit: 1`],
    bookDay: ['viewer', `${stock}, run: "${price.runs[0].id}"`],
    quality: ['viewer', `${stock}, limit: 1`],
    deletionPlan: ['viewer', symbol],
    brokers: ['viewer'],
    brokerQueues: ['viewer', `${stock}, limit: 1`],
    queuesAt: ['viewer', `${stock}, time: "2030-01-01T00:00:00Z"`],
  },
  mutation: {
    setSector: ['author', `symbol: "${STOCK.toLowerCase()}", sector: "Banks"`],
    deleteDays: ['author', `${symbol}, confirmation: "of an earlier plan"`, 'CONFLICT'],
  },
  routes: ['books', 'queues', 'events'].map((kind) => exporting('viewer', `${kind}?stock=${STOCK}`)),
})) satisfies Rules;
