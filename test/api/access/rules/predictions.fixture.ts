import { exporting, type Rules } from '../expected.fixture.js';

export default (({ price, spoofing, upload }) => {
  const runId = price.runs[0].id;
  const uploaded = async () => `experimentId: "${spoofing.id}", name: "mine", uploads: ["${await upload()}"]`;
  return {
    mutation: {
      applyRun: ['member', `input: { runId: "${runId}" }`],
      scorePredictions: ['author', uploaded, 'BAD_USER_INPUT'],
      removeExternalModel: ['author', `experimentId: "${price.id}", name: "mine"`, 'NOT_FOUND'],
    },
    routes: [
      exporting('viewer', `samples?experiment=${price.id}&windows=false`),
      exporting('viewer', `predictions?run=${runId}`),
      exporting('viewer', `weights?run=${runId}`),
    ],
    guestTypes: 'Application ExternalModel',
  };
}) satisfies Rules;
