import { useModelTitle } from '@/models/model-titles';
import { BASELINES } from '@/scores/scores';
import type { Contrast } from './report-query';

export function useContrastTitle(): (contrast: Contrast) => string {
  const titleOf = useModelTitle();
  return ({ model, reference }) =>
    `${titleOf(model)} − ${BASELINES.find(({ name }) => name === reference)?.title ?? titleOf(reference)}`;
}

/** Not with a minus sign, since it is the model's loss that is taken from the reference's. */
export function useBitsGainTitle(): (contrast: Contrast) => string {
  const titleOf = useModelTitle();
  return ({ model, reference }) => `${titleOf(model)} over ${titleOf(reference)}`;
}
