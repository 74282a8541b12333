import { type ReactNode } from 'react';
import { describeEvent } from '@/stocks/describe-event';
import { Ladder } from '@/stocks/ladder';
import { Badge } from '@/ui/badge';
import { formatCount } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import styles from './explorer.module.css';
import { columnsIn } from './locate';
import type { Scene } from './scene';

/** A deep book opens on its best levels, which lie in the middle. */
function scrollToSpread(ladder: HTMLElement | null): void {
  ladder?.scrollTo({ top: (ladder.scrollHeight - ladder.clientHeight) / 2 });
}

/** `children` says what a run predicted there. */
export function CursorPanel({ scene, children }: { scene: Scene; children?: ReactNode }): ReactNode {
  const { stock, view, picture, range, cursor, clock, moves } = scene;
  const [first, last] = columnsIn(picture, range);
  return (
    <Panel title="At the cursor">
      <div className={styles.stepper}>
        <button aria-label="Previous tick" onClick={() => moves.step(-1)}>
          ←
        </button>
        <input
          type="range"
          aria-label="Cursor"
          aria-valuetext={`Tick ${formatCount(view.tick)}`}
          min={picture.firstTicks[first]}
          max={picture.lastTicks[last]}
          value={view.tick}
          onChange={(event) => moves.pick(event.target.valueAsNumber)}
        />
        <button aria-label="Next tick" onClick={() => moves.step(1)}>
          →
        </button>
      </div>
      <Loaded from={cursor}>
        {({ number, timeNs, snapshot: { time, usable, event, bids, asks } }) => (
          <>
            <div className={styles.moment} role="status" data-tick={number}>
              <div>
                <strong>
                  <time dateTime={time}>{clock(timeNs)}</time>
                </strong>{' '}
                <small>Tick {formatCount(number)}</small>
              </div>
              {event && <p className={styles.event}>{describeEvent(event)}</p>}
              {!usable && <Badge tone="warning">Unusable: studies skip this tick</Badge>}
            </div>
            {children}
            <div ref={scrollToSpread} className={styles.ladder} tabIndex={0} role="group" aria-label="Ladder">
              <Ladder bids={bids} asks={asks} simulated={stock.simulated} />
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
