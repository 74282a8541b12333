import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql, type ResultOf } from '@/api/graphql';
import { Failure } from '@/ui/failure';
import { Field, Fields } from '@/ui/field';
import { countOf, formatDays } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { FateFields, FatesTable } from './fates-table';
import type { Stock } from './stock-fields';

const PlanQuery = graphql(
  `
    query DeletionPlan($symbol: String!, $from: String, $to: String) {
      deletionPlan(symbol: $symbol, from: $from, to: $to) {
        symbol
        wholeStock
        days
        firstDay
        lastDay
        ticks
        queues
        events
        blocked
        confirmation
        fates {
          ...FateFields
        }
      }
    }
  `,
  [FateFields],
);

const DeleteDays = graphql(`
  mutation DeleteDays($symbol: String!, $from: String, $to: String, $confirmation: String!) {
    deleteDays(symbol: $symbol, from: $from, to: $to, confirmation: $confirmation) {
      days
    }
  }
`);

type Plan = ResultOf<typeof PlanQuery>['deletionPlan'];
type Range = { from?: string; to?: string };

export function DeletionPanel({ stock, onDeleted }: { stock: Stock; onDeleted: (plan: Plan) => void }): ReactNode {
  const client = useClient();
  const [range, setRange] = useState<Range>({});
  const [{ plan, error, done }, setStep] = useState<{ plan?: Plan; error?: string; done?: Plan }>({});
  const [isBusy, setBusy] = useState(false);
  const variables = { symbol: stock.symbol, ...range };

  async function review(): Promise<void> {
    setBusy(true);
    const result = await client.query(PlanQuery, variables);
    setBusy(false);
    setStep({ plan: result.data?.deletionPlan, error: result.error && errorMessage(result.error) });
  }

  async function carryOut(shown: Plan): Promise<void> {
    setBusy(true);
    const result = await client.mutation(DeleteDays, { ...variables, confirmation: shown.confirmation });
    setBusy(false);
    setStep(result.error ? { error: errorMessage(result.error) } : { done: shown });
    if (!result.error) onDeleted(shown);
  }

  const dateField = (end: keyof Range, label: string, usual: string): ReactNode => (
    <Field label={label} hint={`By default ${usual}.`}>
      {(control) => (
        <input
          {...control}
          type="date"
          disabled={isBusy}
          value={range[end] ?? ''}
          onChange={({ target }) => {
            setRange({ ...range, [end]: target.value || undefined });
            setStep({});
          }}
        />
      )}
    </Field>
  );

  return (
    <Panel title="Delete">
      <Fields>
        {dateField('from', 'First day to delete', stock.firstDay)}
        {dateField('to', 'Last day to delete', stock.lastDay)}
      </Fields>
      <Failure error={error} />
      {done && <Notice tone="good">Deleted {describeDays(done)}.</Notice>}
      {plan && <PlanView plan={plan} />}
      <Row>
        {plan && !plan.blocked ? (
          <button
            key="delete"
            className="primary"
            disabled={isBusy}
            onClick={({ detail }) => detail < 2 && void carryOut(plan)}
          >
            Delete {plan.wholeStock ? plan.symbol : countOf(plan.days, 'day')}
          </button>
        ) : (
          <button key="review" disabled={isBusy} onClick={() => void review()}>
            {plan ? 'Check again' : 'Review the deletion'}
          </button>
        )}
        {plan && (
          <button disabled={isBusy} onClick={() => setStep({})}>
            Keep the data
          </button>
        )}
      </Row>
    </Panel>
  );
}

function describeDays({ days, firstDay, lastDay }: Plan): string {
  return `${countOf(days, 'day')} (${formatDays(firstDay, lastDay)})`;
}

function PlanView({ plan }: { plan: Plan }): ReactNode {
  const amounts = { book: plan.ticks, queue: plan.queues, 'order event': plan.events };
  const content = Object.entries(amounts).flatMap(([noun, amount]) => (amount > 0 ? countOf(amount, noun) : []));
  return (
    <>
      <Notice
        tone={plan.blocked ? 'danger' : 'warning'}
        title={plan.blocked ? 'Unfinished work needs these days' : 'This cannot be undone'}
      >
        {plan.wholeStock ? 'All' : 'Part'} of {plan.symbol} would go: {describeDays(plan)}, with{' '}
        {new Intl.ListFormat('en-GB').format(content)}. {plan.fates.length === 0 && 'No experiment or scan uses them.'}
      </Notice>
      {plan.fates.length > 0 && <FatesTable fates={plan.fates} />}
    </>
  );
}
