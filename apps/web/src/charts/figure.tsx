import { useRef, type ReactNode } from 'react';
import { SaveButtons } from '@/ui/save-buttons';
import styles from './charts.module.css';
import { Keyed, Legend } from './legend';
import type { Shape } from './marker';

export interface LegendEntry {
  readonly title: string;
  readonly shape: Shape;
  readonly colour: string;
}

interface Props {
  /** Names the chart for screen readers, and its saved files. It is not drawn, since a paper gives its own caption. */
  label: string;
  /** A few words before the legend, on the page and in saved files. */
  caption?: ReactNode;
  legend?: readonly LegendEntry[];
  /** Saved files then say so. */
  simulated: boolean;
  /**
   * The chart. To be saved it is given a paper's width, so whatever measures its width must be in here. Every SVG and
   * all plain text is saved, except what is marked `data-transient`, such as a cursor. Saving waits while a part is
   * `aria-busy`.
   */
  children: ReactNode;
}

export function Figure({ label, caption, legend = [], simulated, children }: Props): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);

  async function fileOf(format: 'SVG' | 'PNG'): Promise<Blob> {
    const { figureFile } = await import('./saving/figure-file');
    return figureFile(sheet.current!, { format, label, simulated });
  }

  return (
    <figure className={styles.figure} aria-label={label}>
      <div ref={sheet} className={styles.chart}>
        {(caption || legend.length > 0) && (
          <Legend>
            {caption && <span className={styles.caption}>{caption}</span>}
            {legend.map(({ title, shape, colour }, index) => (
              <Keyed key={index} shape={shape} colour={colour}>
                {title}
              </Keyed>
            ))}
          </Legend>
        )}
        {children}
      </div>
      <SaveButtons label={label} formats={['SVG', 'PNG']} fileOf={fileOf} />
    </figure>
  );
}
