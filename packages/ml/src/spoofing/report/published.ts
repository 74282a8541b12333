import { asPublished, column, textCell, type Table, type TableContent } from '../../comparison/table.js';
import { capitalise } from '../../comparison/wording.js';
import type { DetectorName } from '../detectors/registry.js';
import type { EncoderName } from '../encoders/registry.js';
import type { Mode } from '../presets.js';
import { SWEEP_TABLES } from './ablation-tables.js';
import { ABLATION_METRICS, ALL_METRICS, metricColumns, scoreCell } from './cells.js';
import { DETECTION_HEADINGS, DETECTION_TABLE, detectionNames } from './score-tables.js';

const SOURCE = 'Published in arXiv:2508.17086, for other data and with spliced injection; not measured here.';

/** AUC-PR, AUROC, F4, precision and recall. */
const TABLE_1: [DetectorName, EncoderName, Mode, ...number[]][] = [
  ['oc-svm', 'none', 'original', 0.163, 0.759, 0.609, 0.16, 0.739],
  ['oc-svm', 'jfds', 'original', 0.252, 0.854, 0.653, 0.238, 0.733],
  ['oc-svm', 'jfds', 'proposed', 0.675, 0.975, 0.881, 0.402, 0.952],
  ['oc-svm', 'lstm', 'original', 0.16, 0.795, 0.601, 0.158, 0.728],
  ['oc-svm', 'lstm', 'proposed', 0.375, 0.902, 0.734, 0.166, 0.935],
  ['oc-svm', 'cnn2', 'original', 0.176, 0.777, 0.604, 0.155, 0.738],
  ['oc-svm', 'cnn2', 'proposed', 0.198, 0.855, 0.707, 0.149, 0.923],
  ['oc-svm', 'simlob', 'original', 0.164, 0.768, 0.603, 0.144, 0.754],
  ['oc-svm', 'simlob', 'proposed', 0.21, 0.894, 0.748, 0.17, 0.95],
  ['oc-svm', 'timesnet', 'original', 0.186, 0.829, 0.611, 0.186, 0.713],
  ['oc-svm', 'timesnet', 'proposed', 0.222, 0.646, 0.534, 0.068, 0.937],
  ['oc-svm', 'fedformer', 'original', 0.226, 0.823, 0.633, 0.218, 0.719],
  ['oc-svm', 'fedformer', 'proposed', 0.105, 0.787, 0.647, 0.106, 0.949],
  ['isolation-forest', 'none', 'original', 0.101, 0.736, 0.562, 0.133, 0.705],
  ['isolation-forest', 'jfds', 'original', 0.232, 0.846, 0.646, 0.227, 0.73],
  ['isolation-forest', 'jfds', 'proposed', 0.631, 0.97, 0.855, 0.373, 0.93],
  ['isolation-forest', 'lstm', 'original', 0.162, 0.807, 0.607, 0.171, 0.722],
  ['isolation-forest', 'lstm', 'proposed', 0.364, 0.914, 0.75, 0.201, 0.904],
  ['isolation-forest', 'cnn2', 'original', 0.169, 0.78, 0.609, 0.186, 0.71],
  ['isolation-forest', 'cnn2', 'proposed', 0.209, 0.893, 0.732, 0.177, 0.911],
  ['isolation-forest', 'simlob', 'original', 0.16, 0.779, 0.61, 0.163, 0.737],
  ['isolation-forest', 'simlob', 'proposed', 0.189, 0.883, 0.733, 0.168, 0.928],
  ['isolation-forest', 'timesnet', 'original', 0.187, 0.837, 0.625, 0.2, 0.721],
  ['isolation-forest', 'timesnet', 'proposed', 0.219, 0.607, 0.529, 0.062, 0.994],
  ['isolation-forest', 'fedformer', 'original', 0.224, 0.835, 0.637, 0.189, 0.749],
  ['isolation-forest', 'fedformer', 'proposed', 0.247, 0.817, 0.664, 0.114, 0.949],
];

/** The setting, then AUC-PR, AUROC and F4. */
const SWEEPS = {
  beta: [[0.5, 0.47, 0.956, 0.852], [0.3, 0.47, 0.946, 0.828], [0.1, 0.483, 0.95, 0.834], [0]],
  alpha: [
    [1, 0.252, 0.583, 0.498],
    [0.8, 0.54, 0.962, 0.868],
    [0.5, 0.526, 0.958, 0.851],
    [0.2, 0.47, 0.946, 0.828],
    [0, 0.252, 0.854, 0.653],
  ],
};

function sweepTable(field: keyof typeof SWEEPS, note: string): TableContent {
  return {
    ...SWEEP_TABLES[field],
    labelColumns: 1,
    note,
    columns: [column(capitalise(field)), ...metricColumns(ABLATION_METRICS)],
    rows: SWEEPS[field].map(([setting, ...scores]) => [
      textCell(String(setting)),
      ...ABLATION_METRICS.map((_, index) => scoreCell(scores.at(index))),
    ]),
  };
}

/** The paper's Tables 1 to 3, in the layout and order of the measured ones. */
export function publishedSpoofingTables(): Table[] {
  const detection: TableContent = {
    ...DETECTION_TABLE,
    labelColumns: DETECTION_HEADINGS.length,
    note: '',
    columns: [...DETECTION_HEADINGS.map((title) => column(title)), ...metricColumns(ALL_METRICS)],
    rows: TABLE_1.map(([detector, encoder, mode, ...scores]) => [
      ...detectionNames({ detector, encoder, mode }).map(textCell),
      ...scores.map((score) => scoreCell(score)),
    ]),
  };
  const setup = 'For JFDS with the OC-SVM, on the raw book.';
  return asPublished(
    [detection, sweepTable('beta', `${setup} It gives no scores for a beta of 0.`), sweepTable('alpha', setup)],
    SOURCE,
  );
}
