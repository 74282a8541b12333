import type { ReactNode } from 'react';
import { Fact, Facts } from '@/ui/facts';
import { countOf, formatCount, formatDays, formatDecimal } from '@/ui/format';
import { TICK_SOURCES } from './sources';
import type { Stock } from './stock-fields';

function describeFeed({ feed, events }: Stock): string {
  if (feed === 'events') return 'one for every tick';
  return events > 0 ? 'some days have snapshots alone' : 'snapshots alone';
}

export function StockFacts({ stock, zoneDetail }: { stock: Stock; zoneDetail?: string }): ReactNode {
  return (
    <Facts>
      <Fact name="Days" detail={formatDays(stock.firstDay, stock.lastDay)}>
        {formatCount(stock.days)}
      </Fact>
      <Fact name="Ticks">{formatCount(stock.ticks)}</Fact>
      <Fact name="Unusable ticks" detail="skipped by studies">
        {formatCount(stock.unusableTicks)}
      </Fact>
      <Fact name="Depth">{countOf(stock.levels, 'level')}</Fact>
      <Fact name="Order events" detail={describeFeed(stock)}>
        {stock.events > 0 ? formatCount(stock.events) : 'None'}
      </Fact>
      <Fact
        name="Broker queues"
        detail={
          stock.queues > 0 ? `${countOf(stock.brokers, 'broker')}, on ${countOf(stock.queueDays, 'day')}` : undefined
        }
      >
        {stock.queues > 0 ? formatCount(stock.queues) : 'None'}
      </Fact>
      <Fact name="Tick size" detail={TICK_SOURCES[stock.tickSource]}>
        {formatDecimal(stock.tick)}
      </Fact>
      <Fact name="Time zone" detail={zoneDetail}>
        {stock.zone}
      </Fact>
    </Facts>
  );
}
