import { exporting, type Rules } from '../expected.fixture.js';

export default (({ price, attribution, after }) => {
  const [id, parent] = [`id: "${attribution.id}"`, `experimentId: "${attribution.experimentId}"`];
  const grouping = 'name: "mine", groups: [{ name: "A", members: "1" }]';
  return {
    query: {
      brokerGroupings: ['viewer'],
      attribution: ['viewer', id],
      attributions: ['viewer', `${parent}, limit: 1`],
      attributableRuns: ['viewer', parent],
    },
    mutation: {
      saveBrokerGrouping: ['member', grouping],
      deleteBrokerGrouping: ['member', after(`saveBrokerGrouping(${grouping})`, 'name: "mine"')],
      launchAttribution: ['member', `experimentId: "${price.id}"`, 'CONFLICT'],
      cancelAttribution: ['author', id],
      retryAttribution: ['author', id],
    },
    routes: [exporting('viewer', `brokers?attribution=${attribution.id}`)],
  };
}) satisfies Rules;
