import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { useScope, type LaunchedStock } from '@/experiments/scope';
import { useModelTitle } from '@/models/model-titles';
import { routes } from '@/routes';
import { Failure } from '@/ui/failure';
import { Field, Fields } from '@/ui/field';
import { countOf } from '@/ui/format';
import { Form, Row } from '@/ui/layout';
import { GroupingsQuery } from './queries';

const LaunchAttribution = graphql(`
  mutation LaunchAttribution(
    $id: ID!
    $model: String
    $horizon: Int
    $stocks: [String!]
    $grouping: String
    $rate: Float
  ) {
    launchAttribution(
      experimentId: $id
      model: $model
      horizon: $horizon
      stocks: $stocks
      grouping: $grouping
      falseDiscoveryRate: $rate
    ) {
      id
    }
  }
`);

const RATE_PERCENTS = [1, 5, 10, 20];

export interface Launched {
  readonly id: string;
  readonly launchedStocks: readonly LaunchedStock[];
}

interface Props {
  experiment: Launched;
  choices: readonly { model: string; horizon: number }[];
}

/** It pools the stocks that the page has been narrowed to. */
export function AttributionForm({ experiment: { id, launchedStocks }, choices }: Props): ReactNode {
  const router = useRouter();
  const titleOf = useModelTitle();
  const scope = useScope(launchedStocks);
  const groupings = useData(GroupingsQuery, {}).data?.brokerGroupings ?? [];
  const [{ data: launched, error, fetching }, launch] = useMutation(LaunchAttribution);
  const [values, setValues] = useState({ runs: '', grouping: '', percent: '5' });
  const titles = choices.map(({ model, horizon }) => `${titleOf(model)} at k = ${horizon}`);

  async function submit(): Promise<void> {
    const { model, horizon } = choices[titles.indexOf(values.runs)] ?? choices[0];
    const stocks = scope.symbols && [...scope.symbols];
    const { data } = await launch({
      id,
      model,
      horizon,
      stocks,
      grouping: values.grouping,
      rate: Number(values.percent) / 100,
    });
    if (data) router.push(routes.attribution(data.launchAttribution.id));
  }

  const select = (name: keyof typeof values, label: string, hint: ReactNode, options: string[][]): ReactNode => (
    <Field label={label} hint={hint}>
      {(control) => (
        <select
          {...control}
          value={values[name]}
          onChange={({ target }) => setValues({ ...values, [name]: target.value })}
        >
          {options.map(([value, title = value]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  return (
    <Form onSubmit={() => void submit()}>
      <Fields>
        {select(
          'runs',
          'Runs to mask',
          `Pooled over seeds and ${countOf(scope.stocks.length, 'stock')}.`,
          titles.map((title) => [title]),
        )}
        {select('grouping', 'Groups to compare', <Link href={routes.groups}>Define groups of brokers</Link>, [
          ['', 'None'],
          ...groupings.map(({ name }) => [name]),
        ])}
        {select(
          'percent',
          'False-discovery rate',
          'The share of flags that may be false.',
          RATE_PERCENTS.map((percent) => [String(percent), `${percent}%`]),
        )}
      </Fields>
      <Failure title="Nothing was launched" error={error} />
      <Row>
        <button className="primary" disabled={fetching || Boolean(launched)}>
          Rank brokers
        </button>
      </Row>
    </Form>
  );
}
