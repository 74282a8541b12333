export { buildReport } from '@lobscope/ml/comparison/report';
export { buildSpoofingReport } from '@lobscope/ml/spoofing/report/report';
export * from '../quality/analyses.js';
import { countClasses } from '@lobscope/ml/price/preview';

export function previewClasses(args: Parameters<typeof countClasses>): ReturnType<typeof countClasses> {
  return countClasses(...args);
}
