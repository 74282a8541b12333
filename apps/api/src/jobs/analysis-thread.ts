export { buildReport } from '@lobscope/ml/comparison/report';
import { countClasses } from '@lobscope/ml/price/preview';

export function previewClasses(args: Parameters<typeof countClasses>): ReturnType<typeof countClasses> {
  return countClasses(...args);
}
