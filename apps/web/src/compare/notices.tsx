import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import type { RunFilter } from '@/run-table/url-filter';
import { countOf, formatCount, listSome } from '@/ui/format';
import { Notice } from '@/ui/notice';
import styles from './compare.module.css';
import type { Comparison } from './comparison-query';

const ALWAYS_SHOWN = 3;
const MOST_STOCKS = 6;

export function SamplesNotice({ differences }: { differences: Comparison['sampleDifferences'] }): ReactNode {
  if (differences.length === 0) return null;
  const listOf = (some: typeof differences): ReactNode => (
    <ul className={styles.differences}>
      {some.map(({ subject, stocks, text }) => (
        <li key={subject}>
          <b>{subject}.</b> {text} {stocks.length > 1 && `It also differs on ${listSome(stocks.slice(1), 3)}.`}
        </li>
      ))}
    </ul>
  );
  const rest = differences.slice(ALWAYS_SHOWN);
  return (
    <Notice tone="warning" title="These series used different samples or labels">
      A gap between their scores may come from that, and not from the models.
      {listOf(differences.slice(0, ALWAYS_SHOWN))}
      {rest.length > 0 && (
        <details>
          <summary>Also different: {rest.map(({ subject }) => subject.toLowerCase()).join('; ')}</summary>
          {listOf(rest)}
        </details>
      )}
    </Notice>
  );
}

export function CoverageNotice({ coverage }: Pick<Comparison, 'coverage'>): ReactNode {
  const uneven = coverage.filter(({ leftOut }) => leftOut.length > 0);
  if (uneven.length === 0) return null;
  const alike = [...Map.groupBy(uneven, ({ shared, leftOut }) => JSON.stringify([shared.length, leftOut])).values()];
  return (
    <Notice tone="warning" title="These series cover different stocks">
      {alike.map((some) => {
        const [{ shared, leftOut }] = some;
        const where = some.length < coverage.length ? ` at k = ${some.map(({ horizon }) => horizon).join(', ')}` : '';
        return shared.length === 0
          ? `They have no stock in common${where}, so there are no means. `
          : `Means${where} use the ${countOf(shared.length, 'stock')} that all have, and leave out ${listSome(leftOut, MOST_STOCKS)}. `;
      })}
      Untick a series to compare the others on more stocks.
    </Notice>
  );
}

export function UnscoredNotice({ counts, filter }: { counts: Comparison['runCounts']; filter: RunFilter }): ReactNode {
  const unfinished = counts.queued + counts.running;
  const kinds = [
    { runs: unfinished, title: 'queued or running', statuses: ['queued', 'running'] },
    { runs: counts.failed, title: 'failed', statuses: ['failed'] },
    { runs: counts.cancelled, title: 'cancelled', statuses: ['cancelled'] },
  ].filter(({ runs }) => runs > 0);
  if (kinds.length === 0) return null;
  return (
    <Notice tone="neutral" title={`${formatCount(counts.finished)} of ${countOf(counts.total, 'run')} finished`}>
      Left out:{' '}
      {kinds.map(({ runs, title, statuses }, at) => (
        <span key={title}>
          {at > 0 && ', '}
          <Link className={styles.inText} href={routes.runs({ ...filter, statuses })}>
            {formatCount(runs)} {title}
          </Link>
        </span>
      ))}
      . {unfinished > 0 && 'Each joins the comparison as it finishes.'}
    </Notice>
  );
}
