import { availableParallelism, cpus } from 'node:os';
import { findPostgres } from '../bin/launcher/test-programs.mjs';
import { benchDashboard } from './dashboard.js';
import { benchDemo } from './demo.js';
import { benchExplorer } from './explorer.js';
import { benchFaults } from './faults.js';
import { benchFeatures } from './features.js';
import { benchImport, benchImportScale } from './import.js';
import { benchInstall } from './install.js';
import { benchLoad } from './load.js';
import { benchOverhead } from './overhead.js';
import { benchAttribution } from './price/attribution.js';
import { benchBacktest } from './price/backtest.js';
import { benchBrokers } from './price/brokers.js';
import { benchFusion } from './price/fusion.js';
import { benchPaperShape } from './price/paper-shape.js';
import { benchPreset } from './price/preset.js';
import { benchQuality } from './price/quality.js';
import { benchTransparency } from './price/transparency.js';
import { benchScale } from './scale.js';
import { benchSimulator } from './simulator.js';
import { SPEED_BENCHMARKS } from './speed.js';
import { benchBookEncoder } from './spoofing/book-encoder.js';
import { benchSpoofing, benchSpoofingPaper } from './spoofing/detection.js';
import { benchDetectors } from './spoofing/detectors.js';
import { benchLeads } from './spoofing/leads.js';
import { benchScan } from './spoofing/scan.js';
import { benchTransformer } from './spoofing/transformer.js';
import { benchWorkers } from './workers.js';

const onPostgres = (benchmark: () => Promise<void>) => async (): Promise<void> => {
  process.env.LOBSCOPE_POSTGRES = await findPostgres();
  await benchmark();
};

const BENCHMARKS: Record<string, () => Promise<void>> = {
  ...SPEED_BENCHMARKS,
  import: benchImport,
  'import:scale': benchImportScale,
  scale: benchScale,
  overhead: benchOverhead,
  quality: benchQuality,
  preset: benchPreset,
  transparency: benchTransparency,
  simulator: benchSimulator,
  brokers: benchBrokers,
  fusion: benchFusion,
  attribution: benchAttribution,
  'paper-shape': benchPaperShape,
  spoofing: benchSpoofing,
  'spoofing-paper': benchSpoofingPaper,
  detectors: benchDetectors,
  transformer: benchTransformer,
  scan: benchScan,
  leads: benchLeads,
  'book-encoder': benchBookEncoder,
  features: benchFeatures,
  explorer: benchExplorer,
  backtest: benchBacktest,
  demo: benchDemo,
  faults: onPostgres(benchFaults),
  workers: onPostgres(benchWorkers),
  load: onPostgres(benchLoad),
  dashboard: onPostgres(benchDashboard),
  install: benchInstall,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ['speed'];
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await BENCHMARKS[name]();
}
