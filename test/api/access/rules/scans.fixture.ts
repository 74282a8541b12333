import { exporting, type Rules } from '../expected.fixture.js';
import { STOCK } from '../world.fixture.js';

export default (({ spoofing, scan, alert }) => {
  const [id, detector] = [`id: "${scan.id}"`, `runId: "${spoofing.runs[0].id}"`];
  return {
    query: {
      scan: ['viewer', id],
      scans: ['viewer', 'limit: 1'],
      scanDetector: ['viewer', detector],
      scanDetectors: ['viewer', 'limit: 1'],
      alert: ['viewer', `id: "${alert.id}"`],
    },
    subscription: { scanUpdated: ['viewer', id] },
    mutation: {
      launchScan: ['member', `${detector}, stocks: ["${STOCK}"]`],
      judgeAlert: ['member', `id: "${alert.id}", decision: confirmed`],
      cancelScan: ['author', id],
      retryScan: ['author', id],
    },
    routes: [
      exporting('viewer', `alerts?scan=${scan.id}`),
      exporting('viewer', `orders?alert=${alert.id}`),
      exporting('viewer', `leads?alert=${alert.id}`),
      exporting('viewer', `recurring?scan=${scan.id}`),
    ],
  };
}) satisfies Rules;
