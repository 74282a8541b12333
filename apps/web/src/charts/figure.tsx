import type { ReactNode } from 'react';
import { Keyed, Legend } from './legend';
import type { Shape } from './marker';

export interface LegendEntry {
  readonly title: string;
  readonly shape: Shape;
  readonly colour: string;
}

interface Props {
  /** Names the chart for screen readers, and its saved files. */
  label: string;
  legend?: readonly LegendEntry[];
  /** Saved files then say so. */
  simulated: boolean;
  /** One chart, drawn wholly in SVG. */
  children: ReactNode;
}

export function Figure({ label, legend = [], children }: Props): ReactNode {
  return (
    <figure aria-label={label}>
      <Legend>
        {legend.map(({ title, shape, colour }) => (
          <Keyed key={title} shape={shape} colour={colour}>
            {title}
          </Keyed>
        ))}
      </Legend>
      {children}
    </figure>
  );
}
