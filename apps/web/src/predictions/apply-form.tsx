import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import type { Selection } from '@/launch/selection';
import { StockPicker } from '@/launch/stock-picker';
import { useAllStocks } from '@/launch/use-all-stocks';
import { routes } from '@/routes';
import { Failure } from '@/ui/failure';
import { Field, Fields } from '@/ui/field';
import { countOf } from '@/ui/format';
import { Form, Note, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';

const ApplyRun = graphql(`
  mutation ApplyRun($input: ApplyInput!) {
    applyRun(input: $input) {
      id
    }
  }
`);

/** Launches a trained model on other days or stocks, and goes to the new experiment. */
export function ApplyForm({ runId }: { runId: string }): ReactNode {
  const router = useRouter();
  const query = useAllStocks();
  const [{ data: launched, error, fetching }, apply] = useMutation(ApplyRun);
  const [selection, setSelection] = useState<Selection>({ symbols: [], sectors: [] });
  const [dates, setDates] = useState({ from: '', to: '' });
  const chosen = selection.symbols.length;

  async function submit(): Promise<void> {
    const input = { runId, stocks: [...selection.symbols], from: dates.from || null, to: dates.to || null };
    const { data } = await apply({ input });
    if (data) router.push(routes.experiment(data.applyRun.id));
  }

  const dateField = (name: keyof typeof dates, label: string, hint: string): ReactNode => (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          type="date"
          value={dates[name]}
          onChange={({ target }) => setDates({ ...dates, [name]: target.value })}
        />
      )}
    </Field>
  );
  return (
    <Form onSubmit={() => void submit()}>
      <Loaded from={query}>
        {(stocks) => <StockPicker stocks={stocks} selection={selection} onChange={setSelection} />}
      </Loaded>
      <Panel title="Days">
        <Fields>
          {dateField('from', 'First day', 'By default, the first that is stored.')}
          {dateField('to', 'Last day', 'By default, the last that is stored.')}
        </Fields>
        <Note>Nothing is fitted again. On its own stock, the days that it trained or validated on are left out.</Note>
      </Panel>
      <Failure title="The model was not applied" error={error} />
      <Row>
        <button className="primary" disabled={chosen === 0 || fetching || Boolean(launched)}>
          Apply{chosen > 0 && ` to ${countOf(chosen, 'stock')}`}
        </button>
        <small>{chosen === 0 && 'Choose at least one stock.'}</small>
      </Row>
    </Form>
  );
}
