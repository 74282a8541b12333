import { createContext, use } from 'react';
import type { Shape } from '@/charts/marker';

export interface Look {
  readonly colour: string;
  readonly shape: Shape;
}

const BUILT_IN = new Map<string, Shape>([
  ['anonymous-lob', 'dot'],
  ['deeplob', 'triangle'],
  ['broker-id', 'block'],
  ['broker-placebo', 'wedge'],
  ['fusion', 'gem'],
  ['fusion-placebo', 'ring'],
]);

/** Shapes and colours run out at different times, so 24 outside models all differ. */
const SPARE_SHAPES: Shape[] = ['plus', 'cross', 'star', 'gem', 'wedge', 'block', 'triangle', 'dot'];
const SPARE_COLOURS = 3;

/** A transparency curve's usual steps take the last spare looks, so that no two of them share one. */
const STEPS = ['Best quotes', '5 levels', '10 levels', 'Anonymous queues', 'Broker groups', 'Full identities'];

function sparePlace(model: string, externals: readonly string[]): number {
  if (externals.includes(model)) return externals.indexOf(model);
  if (STEPS.includes(model)) return SPARE_SHAPES.length * SPARE_COLOURS - 1 - STEPS.indexOf(model);
  return [...model].reduce((total, letter) => total + letter.charCodeAt(0), 0);
}

/** The outside models that a page shows, in the order in which they get their looks. */
export const ExternalModels = createContext<readonly string[]>([]);

/** A built-in model looks the same on every page. The colours are in styles/tokens.css. */
export function useModelLook(): (model: string) => Look {
  const externals = use(ExternalModels);
  return (model) => {
    const shape = BUILT_IN.get(model);
    if (shape) return { shape, colour: `var(--model-${model})` };
    const place = sparePlace(model, externals);
    return { shape: SPARE_SHAPES[place % SPARE_SHAPES.length], colour: `var(--model-other-${place % SPARE_COLOURS})` };
  };
}
