import type { Rules } from '../expected.fixture.js';

export default (({ price }) => {
  const filter = `filter: { experimentIds: ["${price.id}"] }`;
  return {
    query: {
      searchRuns: ['guest', `${filter}, orderBy: [{ by: "author" }], limit: 1`],
      runChoices: ['guest', `experimentId: "${price.id}"`],
      searchExperiments: ['viewer', 'limit: 1'],
      scores: ['viewer', filter],
      countRuns: ['viewer', filter],
      comparison: ['viewer', filter],
      meanCurves: ['viewer', `runIds: [["${price.runs[0].id}"]], measure: trainLoss`],
    },
    guestTypes: 'RunChoices RunScoreName RunSearch RunSettingName',
    closedToGuests: 'RunChoices.authors RunChoices.tags',
  };
}) satisfies Rules;
