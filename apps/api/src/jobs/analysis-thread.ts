import { countClasses } from '@lobscope/ml/price/preview';

export { buildReport } from '@lobscope/ml/comparison/report';
export { findDayLeads } from '@lobscope/ml/spoofing/leads/day-leads';
export { buildSpoofingReport } from '@lobscope/ml/spoofing/report/report';
export { buildTransparencyReport } from '@lobscope/ml/price/transparency/report';
export { tryInspectDay } from '../quality/try-inspect-day.js';

export function previewClasses(args: Parameters<typeof countClasses>): ReturnType<typeof countClasses> {
  return countClasses(...args);
}
