import Link from 'next/link';
import { useEffect, useRef, type ReactNode } from 'react';
import { routes } from '@/routes';
import { groupName, type Grouping } from '@/scores/groupings';
import { useViewer } from '@/session/viewer';
import { Row } from '@/ui/layout';
import { queryWith, type UrlValues } from '@/ui/url-state';
import { ViewLink } from '@/ui/view-link';
import styles from './breadcrumb.module.css';
import { scopeValues, type LaunchedStock, type Scope } from './scope';

interface Step {
  readonly title: string;
  readonly values: UrlValues;
}

const stepTo = (by: Grouping, group: string | null): Step => ({
  title: groupName({ group }, by),
  values: scopeValues(by, group),
});

/** The steps between all of the stocks and the scope. One that would leave out no stock is no step. */
function stepsTo(
  { by, stocks: [{ symbol, sector }] }: Pick<Scope, 'by' | 'stocks'>,
  all: readonly LaunchedStock[],
): Step[] {
  const hasSectors = all.some((stock) => stock.sector !== sector);
  return [
    ...(by === 'sector' || (by === 'stock' && hasSectors) ? [stepTo('sector', sector)] : []),
    ...(by === 'stock' && all.length > 1 ? [stepTo('stock', symbol)] : []),
  ];
}

/** The link that led here has gone, so the current step takes the focus from it. */
function Trail({
  links,
  current,
  takesFocus,
}: {
  links: ReactNode[];
  current: string;
  takesFocus?: boolean;
}): ReactNode {
  const element = useRef<HTMLSpanElement>(null);
  const place = `${links.length} ${current}`;
  const focusedPlace = useRef(takesFocus ? undefined : place);
  useEffect(() => {
    if (focusedPlace.current !== place) element.current?.focus();
    focusedPlace.current = place;
  }, [place]);
  return (
    <nav aria-label="Breadcrumb">
      <ol className={styles.trail}>
        {links.map((link, at) => (
          <li key={at}>{link}</li>
        ))}
        <li>
          <span ref={element} tabIndex={-1} aria-current="page">
            {current}
          </span>
        </li>
      </ol>
    </nav>
  );
}

export function ScopeBreadcrumb({ scope, stocks }: { scope: Scope; stocks: readonly LaunchedStock[] }): ReactNode {
  if (stocks.length < 2) return null;
  const steps = [stepTo('all', null), ...stepsTo(scope, stocks)];
  const links = steps.slice(0, -1).map(({ title, values }, at) => (
    <ViewLink key={at} values={values}>
      {title}
    </ViewLink>
  ));
  return (
    <Row>
      <Trail links={links} current={steps.at(-1)!.title} />
      {scope.by === 'all' && <small>Choose a sector or stock under Comparison to narrow the page to it.</small>}
    </Row>
  );
}

interface RunProps {
  experiment: { id: string; name: string; launchedStocks: readonly LaunchedStock[] };
  symbols: readonly string[];
  horizon: number | null;
  title: string;
}

export function RunBreadcrumb({
  experiment: { id, name, launchedStocks },
  symbols,
  horizon,
  title,
}: RunProps): ReactNode {
  const isGuest = useViewer().role === 'guest';
  const stocks = launchedStocks.filter(({ symbol }) => symbols.includes(symbol));
  const steps = [
    { title: name, values: scopeValues('all') },
    ...(stocks.length === 1 ? stepsTo({ by: 'stock', stocks }, launchedStocks) : []),
  ];
  const links = steps.map((step, at) => {
    const values = { ...step.values, horizon };
    return isGuest ? (
      <ViewLink key={at} values={values}>
        {step.title}
      </ViewLink>
    ) : (
      <Link key={at} href={[routes.experiment(id), queryWith('', values)].filter(Boolean).join('&')}>
        {step.title}
      </Link>
    );
  });
  return <Trail links={links} current={title} takesFocus={isGuest} />;
}
