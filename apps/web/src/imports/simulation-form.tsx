import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox';
import { Field, Fields } from '@/ui/field';
import { Form, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import type { MarketSettings } from './import-operations';
import { ImportStatus } from './import-status';
import type { Importer } from './use-import';

/** The browser checks their form, and the server their limits. */
const NUMBERS = [
  { name: 'stocks', label: 'Stocks', initial: '4', min: 1, hint: 'They are dealt into sectors.' },
  { name: 'days', label: 'Days', initial: '20', min: 1, hint: 'With 8 or more, studies split by whole days.' },
  { name: 'ticksPerDay', label: 'Ticks a day', initial: '8000', min: 1, hint: 'For each stock.' },
  {
    name: 'seed',
    label: 'Seed',
    initial: '1',
    min: 0,
    hint: 'The same seed gives the same market. It also names the stocks.',
  },
  {
    name: 'informed',
    label: 'Informed share',
    initial: '0.1',
    min: 0,
    step: 'any',
    hint: 'The share of brokers that know a stock’s value, up to 0.5.',
  },
];

export function SimulationForm({ importer }: { importer: Importer }): ReactNode {
  const { state, busy, simulate, cancel, reset } = importer;
  const [texts, setTexts] = useState(() => Object.fromEntries(NUMBERS.map(({ name, initial }) => [name, initial])));
  const [exchangeable, setExchangeable] = useState(false);
  // After a reload the form no longer holds the settings that met a conflict, so it must not offer to replace.
  const [sent, setSent] = useState(false);
  const settings: MarketSettings = {
    ...Object.fromEntries(NUMBERS.map(({ name }) => [name, Number(texts[name])])),
    exchangeable,
  };

  function submit(): void {
    setSent(true);
    simulate(settings);
  }

  return (
    <Form onSubmit={submit}>
      <fieldset disabled={busy} onChange={() => state.phase === 'failed' && reset()}>
        <Panel>
          <Fields>
            {NUMBERS.map(({ name, label, hint, min, step }) => (
              <Field key={name} label={label} hint={hint}>
                {(control) => (
                  <input
                    {...control}
                    type="number"
                    required
                    min={min}
                    step={step}
                    value={texts[name]}
                    onChange={({ target }) => setTexts({ ...texts, [name]: target.value })}
                  />
                )}
              </Field>
            ))}
            <Checkbox
              checked={exchangeable}
              onChange={setExchangeable}
              hint="The same books, with identities dealt at random. A study should find nothing in them."
            >
              Exchangeable brokers
            </Checkbox>
          </Fields>
        </Panel>
      </fieldset>
      <ImportStatus
        state={state}
        work="simulation"
        onReplace={sent ? () => simulate({ ...settings, replace: true }) : undefined}
      />
      <Row>
        <button className="primary" disabled={busy}>
          Simulate
        </button>
        {busy && (
          <button type="button" onClick={cancel}>
            Cancel simulation
          </button>
        )}
      </Row>
    </Form>
  );
}
