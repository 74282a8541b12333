import type { ReactNode } from 'react';
import { Marker } from '@/charts/marker';
import { routes } from '@/routes';
import type { Clock } from './day-clock';
import { placeOfTimes } from './locate';
import type { AlertSpan } from './overlay-queries';
import type { Plot } from './plot';
import type { Picture } from './queries';

export const ALERT_STRIP_PX = 18;
export const ALERT_COLOUR = 'var(--danger)';

interface Props {
  alerts: readonly AlertSpan[];
  picture: Picture;
  plot: Plot;
  clock: Clock;
}

/** A band over each alert's ticks, under a mark that leads to its page. The highest scores are drawn on top. */
export function AlertLayer({ alerts, picture, plot, clock }: Props): ReactNode {
  return (
    <g data-layer="alerts">
      {alerts.toReversed().map((alert) => {
        const place = placeOfTimes(picture, alert);
        if (!place || place.to <= plot.range.from || place.from >= plot.range.to) return null;
        const [left, right] = [Math.max(0, plot.x(place.from)), Math.min(plot.widthPx, plot.x(place.to))];
        const name = `Alert at ${clock(alert.firstNs)}`;
        return (
          <g key={alert.id}>
            <rect
              x={left}
              width={Math.max(0.5, right - left)}
              height={plot.heightPx}
              fill={ALERT_COLOUR}
              fillOpacity={0.08}
              stroke={ALERT_COLOUR}
              strokeOpacity={0.3}
              strokeDasharray="3 3"
            />
            {/* The table below has the same links, for the keyboard. */}
            <a href={routes.alert(alert.id)} aria-label={name} tabIndex={-1}>
              <title>{name}</title>
              <Marker shape="diamond" colour={ALERT_COLOUR} x={(left + right) / 2} y={-ALERT_STRIP_PX / 2} />
            </a>
          </g>
        );
      })}
    </g>
  );
}
