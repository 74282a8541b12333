import { useEffect, useState } from 'react';
import { useClient } from 'urql';
import { RETRY_MS } from '@/api/connection';
import { errorMessage, isOutage } from '@/api/errors';
import { graphql, type ResultOf } from '@/api/graphql';
import type { Data } from '@/api/use-data';

const QualityQuery = graphql(`
  query Quality($stock: String!, $label: String, $horizon: Int, $offset: Int!) {
    quality(stock: $stock, label: $label, horizon: $horizon, offset: $offset) {
      label
      horizon
      totalDays
      breaks {
        start
        end
      }
      days {
        date
        grade
        problems {
          kind
          message
        }
        crossedTicks
        lockedTicks
        oneSidedTicks
        outOfHoursTicks
        reorderedTicks
        offGridTicks
        gaps
        longestGap {
          seconds
        }
        queueCoverage
        samples
        classCounts
      }
    }
  }
`);

export type Quality = ResultOf<typeof QualityQuery>['quality'];
export type DayQuality = Quality['days'][number];

/** The whole report, which grows as its pages arrive. */
export function useQuality(stock: string, label: string | undefined, horizon: number | undefined): Data<Quality> {
  const client = useClient();
  const [state, setState] = useState<{ data?: Quality; error?: string }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      for (let days: DayQuality[] = []; ;) {
        const { data, error } = await client.query(QualityQuery, { stock, label, horizon, offset: days.length });
        if (!isWanted) return;
        if (isOutage(error)) {
          await new Promise((done) => setTimeout(done, RETRY_MS));
          if (isWanted) continue;
          return;
        }
        if (!data) return setState({ error: error && errorMessage(error) });
        days = [...days, ...data.quality.days];
        setState({ data: { ...data.quality, days } });
        if (days.length >= data.quality.totalDays) return;
      }
    }
    void read();
    return () => {
      isWanted = false;
    };
  }, [client, stock, label, horizon, attempt]);
  const { data, error } = state;
  const fetching = !error && (!data || data.days.length < data.totalDays);
  return { data, error, fetching, refetch: () => setAttempt(attempt + 1) };
}
