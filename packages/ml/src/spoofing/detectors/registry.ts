import type { Detector } from './detector.js';

interface DetectorEntry {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Only a training thread may load TensorFlow. */
  load(): Promise<{ detector: Detector }>;
}

export const DETECTORS = [
  {
    name: 'oc-svm',
    title: 'OC-SVM',
    description: 'The exact one-class SVM with an RBF kernel.',
    load: () => import('./exact-svm.js'),
  },
  {
    name: 'oc-svm-nystroem',
    title: 'OC-SVM (Nystroem)',
    description: 'A linear one-class SVM on a 100-component approximation of the RBF kernel. It scores far faster.',
    load: () => import('./nystroem-svm.js'),
  },
  {
    name: 'isolation-forest',
    title: 'Isolation Forest',
    description: '100 random trees of 256 windows each. A strange window is isolated in few cuts.',
    load: () => import('./isolation-forest.js'),
  },
] as const satisfies readonly DetectorEntry[];

export type DetectorName = (typeof DETECTORS)[number]['name'];

export function detectorEntry(name: DetectorName): DetectorEntry {
  return DETECTORS.find((entry) => entry.name === name) as DetectorEntry;
}
