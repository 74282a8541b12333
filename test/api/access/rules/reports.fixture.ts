import { exporting, type Rules } from '../expected.fixture.js';

export default (({ price, make }) => {
  const parent = `experimentId: "${price.id}"`;
  const newLink = async () => `id: "${(await make(`createShareLink(${parent}) { link { id } }`)).link.id}"`;
  return {
    query: { shareLinks: ['author', parent] },
    mutation: {
      prepareDownload: ['guest', `data: "tables", query: "experiment=${price.id}"`],
      createShareLink: ['author', parent],
      revokeShareLink: ['author', newLink],
    },
    routes: [['GET /downloads/:ticket', 'nobody', 401], exporting('guest', `tables?experiment=${price.id}`)],
    guestTypes: `Contrast Estimate Estimates MeanDetection MeanScores Note Outcome Performance Report RulePerformances
      ScoreEstimates Table TableCell TableColumn`,
  };
}) satisfies Rules;
