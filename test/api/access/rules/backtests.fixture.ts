import { exporting, type Rules } from '../expected.fixture.js';

export default (({ price }) => {
  const runId = price.runs[0].id;
  return {
    query: { backtest: ['viewer', `runId: "${runId}"`] },
    routes: [exporting('viewer', `trades?run=${runId}`)],
  };
}) satisfies Rules;
