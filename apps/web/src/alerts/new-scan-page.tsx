'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import type { Selection } from '@/launch/selection';
import { StockPicker } from '@/launch/stock-picker';
import { routes } from '@/routes';
import { sortStocks, StockFields } from '@/stocks/stock-fields';
import { Failure } from '@/ui/failure';
import { Field, Fields } from '@/ui/field';
import { countOf } from '@/ui/format';
import { Form, Row } from '@/ui/layout';
import { Loaded, Loading } from '@/ui/loaded';
import { MembersOnly } from '@/ui/members-only';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { useUrlText } from '@/ui/url-state';
import styles from './alerts.module.css';
import { DetectorChoice } from './detector-choice';
import { DetectorPanel } from './detector-panel';
import { DetectorFields } from './scan-fields';

/** The most that the server gives in one answer. */
const PAGE_SIZE = 1000;

const ScanFormQuery = graphql(
  `
    query ScanForm($runId: ID!, $limit: Int!, $offset: Int!) {
      scanDetector(runId: $runId) {
        ...DetectorFields
        candidates(limit: $limit, offset: $offset) {
          misfit
          stock {
            ...StockFields
          }
        }
      }
    }
  `,
  [DetectorFields, StockFields],
);

type OfferedDetector = ResultOf<typeof ScanFormQuery>['scanDetector'];

const LaunchScan = graphql(`
  mutation LaunchScan($runId: ID!, $stocks: [String!], $from: String, $to: String, $alertsPerDay: Float) {
    launchScan(runId: $runId, stocks: $stocks, from: $from, to: $to, alertsPerDay: $alertsPerDay) {
      id
    }
  }
`);

export function NewScanPage(): ReactNode {
  const runId = useUrlText('run');
  return (
    <MembersOnly task="launch scans">
      <PageHeader
        title="New scan"
        parent={<Link href={routes.scans}>← Scans</Link>}
        summary="Applies a trained detector to stored books, with nothing injected, and ranks the alerts."
        actions={runId && <Link href={routes.newScan()}>Choose another detector</Link>}
      />
      {runId ? <LoadedForm key={runId} runId={runId} /> : <DetectorChoice />}
    </MembersOnly>
  );
}

function LoadedForm({ runId }: { runId: string }): ReactNode {
  const [fullPages, setFullPages] = useState<OfferedDetector['candidates'][]>([]);
  const query = useData(ScanFormQuery, { runId, limit: PAGE_SIZE, offset: PAGE_SIZE * fullPages.length });
  const page = query.data?.scanDetector.candidates;
  if (page?.length === PAGE_SIZE && page !== fullPages.at(-1)) setFullPages([...fullPages, page]);
  return (
    <Loaded from={query}>
      {({ scanDetector }) =>
        page?.length === PAGE_SIZE ? (
          <Loading />
        ) : (
          <ScanForm detector={{ ...scanDetector, candidates: [...fullPages.flat(), ...scanDetector.candidates] }} />
        )
      }
    </Loaded>
  );
}

function ScanForm({ detector }: { detector: OfferedDetector }): ReactNode {
  const router = useRouter();
  const [{ data: launched, error, fetching }, launch] = useMutation(LaunchScan);
  const [selection, setSelection] = useState<Selection>({ symbols: [], sectors: [] });
  const [entries, setEntries] = useState({ from: '', to: '', budget: '5' });
  const fitting = detector.candidates.flatMap(({ stock, misfit }) => (misfit ? [] : stock));
  const misfits = detector.candidates.flatMap(({ misfit }) => misfit ?? []);
  const chosen = selection.symbols.length;

  async function submit(): Promise<void> {
    const { data } = await launch({
      runId: detector.runId,
      stocks: [...selection.symbols],
      from: entries.from || null,
      to: entries.to || null,
      alertsPerDay: Number(entries.budget),
    });
    if (data) router.push(routes.scan(data.launchScan.id));
  }

  const field = (name: keyof typeof entries, label: string, hint: string, input: object): ReactNode => (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          {...input}
          value={entries[name]}
          onChange={({ target }) => setEntries({ ...entries, [name]: target.value })}
        />
      )}
    </Field>
  );
  return (
    <Form onSubmit={() => void submit()}>
      <DetectorPanel detector={detector} />
      {fitting.length > 0 && <StockPicker stocks={sortStocks(fitting)} selection={selection} onChange={setSelection} />}
      {misfits.length > 0 && (
        <Panel title="Stocks that do not fit">
          <ul className={styles.reasons}>
            {misfits.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel title="Settings">
        <Fields>
          {field(
            'budget',
            'Alerts a stock-day',
            'The threshold is set to give about this many on validation days. From 0.01 to 50.',
            { type: 'number', step: 'any', required: true },
          )}
          {field('from', 'First day', 'By default, the first that is stored.', { type: 'date' })}
          {field('to', 'Last day', 'By default, the last that is stored.', { type: 'date' })}
        </Fields>
      </Panel>
      <Failure title="The scan was not launched" error={error} />
      <Row>
        <button className="primary" disabled={chosen === 0 || fetching || Boolean(launched)}>
          Scan{chosen > 0 && ` ${countOf(chosen, 'stock')}`}
        </button>
        <small role="status">
          {chosen === 0 && (fitting.length > 0 ? 'Choose at least one stock.' : 'No stored stock fits this detector.')}
        </small>
      </Row>
    </Form>
  );
}
