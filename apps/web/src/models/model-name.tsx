import type { ReactNode } from 'react';
import { Keyed } from '@/charts/legend';
import { modelColour } from './model-colour';
import { useModelTitle } from './model-titles';

export function ModelName({ model }: { model: string }): ReactNode {
  const titleOf = useModelTitle();
  return (
    <Keyed shape="dot" colour={modelColour(model)}>
      {titleOf(model)}
    </Keyed>
  );
}
