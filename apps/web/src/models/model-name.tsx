import type { ReactNode } from 'react';
import { Keyed } from '@/charts/legend';
import { useModelLook } from './model-look';
import { useModelTitle } from './model-titles';

export function ModelName({ model }: { model: string }): ReactNode {
  const [titleOf, lookOf] = [useModelTitle(), useModelLook()];
  return <Keyed {...lookOf(model)}>{titleOf(model)}</Keyed>;
}
