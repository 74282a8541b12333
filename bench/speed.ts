import { compareLearning } from './speed/learning.js';
import { compareScoring } from './speed/scoring.js';
import { printTable } from './speed/table.js';
import { compareBrokerTraining, compareCores, compareGpu, compareLobTraining } from './speed/training.js';
import { compareTransformer } from './spoofing/transformer.js';

const ROWS = {
  lob: compareLobTraining,
  broker: compareBrokerTraining,
  scoring: compareScoring,
  learning: compareLearning,
  transformer: compareTransformer,
  cores: compareCores,
  gpu: compareGpu,
};

type Rows = [name: string, compare: () => Promise<string[]>];

function tableOf(...chosen: Rows[]): () => Promise<void> {
  return async () => {
    const rows: string[] = [];
    try {
      for (const [name, compare] of chosen) {
        console.error(`Measuring speed:${name}`);
        rows.push(...(await compare()));
      }
    } finally {
      printTable(rows);
    }
  };
}

/** `speed` is the whole table of speeds beside PyTorch, and `speed:NAME` some of its rows. */
export const SPEED_BENCHMARKS = {
  speed: tableOf(...Object.entries(ROWS)),
  ...Object.fromEntries(Object.entries(ROWS).map(([name, compare]) => [`speed:${name}`, tableOf([name, compare])])),
};
