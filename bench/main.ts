import { availableParallelism, cpus } from 'node:os';
import { findPostgres } from '../bin/launcher/test-programs.mjs';
import { benchBacktest } from './backtest.js';
import { benchAttribution } from './attribution.js';
import { benchBookEncoder } from './book-encoder.js';
import { benchBrokers } from './brokers.js';
import { benchDashboard } from './dashboard.js';
import { benchDemo } from './demo.js';
import { benchDetectors } from './detectors.js';
import { benchImport, benchImportScale } from './import.js';
import { benchInstall } from './install.js';
import { benchLeads } from './leads.js';
import { benchLoad } from './load.js';
import { benchOverhead } from './overhead.js';
import { benchExplorer } from './explorer.js';
import { benchFaults } from './faults.js';
import { benchFeatures } from './features.js';
import { benchFusion } from './fusion.js';
import { benchPaperShape } from './paper-shape.js';
import { benchPreset } from './preset.js';
import { benchQuality } from './quality.js';
import { benchScale } from './scale.js';
import { benchScan } from './scan.js';
import { benchSimulator } from './simulator.js';
import { SPEED_BENCHMARKS } from './speed.js';
import { benchSpoofing, benchSpoofingPaper } from './spoofing.js';
import { benchTransformer } from './transformer.js';
import { benchTransparency } from './transparency.js';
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
