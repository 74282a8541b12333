import { useRouter, useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { errorMessage } from '@/api/errors';
import { routes } from '@/routes';
import type { Stock } from '@/stocks/stock-fields';
import { Field, Fields } from '@/ui/field';
import { countOf } from '@/ui/format';
import { Form, Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { defaultEntry, readDraft, type Draft } from './draft';
import { SettingField } from './setting-field';
import { StockPicker } from './stock-picker';
import { LaunchExperiment, type Spec, type Study } from './studies';

/** Settings that every study has, and that the page asks for in its own way. */
const CHOSEN_ELSEWHERE = ['study', 'stocks'];
const BACKENDS = ['cuda', 'webgpu', 'cpu', 'wasm'];

export function LaunchForm({ study, stocks }: { study: Study; stocks: readonly Stock[] }): ReactNode {
  const router = useRouter();
  const linked = useSearchParams().getAll('stock');
  const [draft, setDraft] = useState<Draft>(() => ({
    ...Object.fromEntries(study.settings.map((setting) => [setting.name, defaultEntry(setting)])),
    stocks: stocks.map(({ symbol }) => symbol).filter((symbol) => linked.includes(symbol) || stocks.length === 1),
  }));
  const [name, setName] = useState('');
  const [backend, setBackend] = useState('');
  const [{ data: launched, error, fetching }, launch] = useMutation(LaunchExperiment);
  const { spec, errors, runs } = readDraft(study.settings, draft);
  const faulty = study.settings.filter((setting) => errors[setting.name]).map(({ title }) => title);

  async function submit(): Promise<void> {
    const { data } = await launch({
      spec: spec as Spec,
      name: name.trim() || undefined,
      backend: backend || undefined,
    });
    if (data) router.push(routes.experiment(data.launchExperiment.id));
  }

  const fields = (advanced: boolean): ReactNode =>
    study.settings
      .filter((setting) => setting.advanced === advanced && !CHOSEN_ELSEWHERE.includes(setting.name))
      .map((setting) => (
        <SettingField
          key={setting.name}
          setting={setting}
          models={study.models}
          entry={draft[setting.name]}
          error={errors[setting.name]}
          onChange={(entry) => setDraft({ ...draft, [setting.name]: entry })}
        />
      ));

  return (
    <Form onSubmit={() => void submit()}>
      <StockPicker
        stocks={stocks}
        chosen={draft.stocks as string[]}
        onChange={(symbols) => setDraft({ ...draft, stocks: symbols })}
      />
      <Panel title="Settings">
        <Fields>
          {fields(false)}
          <Field label="Name" hint="By default it is named after its stocks, horizons and label.">
            {(control) => (
              <input
                {...control}
                placeholder="Optional"
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            )}
          </Field>
        </Fields>
        <details>
          <summary>Advanced settings</summary>
          <Fields>
            {fields(true)}
            <Field
              label="Backend"
              hint={
                <>
                  What to train on. <code>lobscope doctor</code> says which of them work here.
                </>
              }
            >
              {(control) => (
                <select {...control} value={backend} onChange={({ target }) => setBackend(target.value)}>
                  <option value="">The best available</option>
                  {BACKENDS.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              )}
            </Field>
          </Fields>
        </details>
      </Panel>
      {error && (
        <Notice tone="danger" title="The experiment was not launched">
          {errorMessage(error)}
        </Notice>
      )}
      <Row>
        <button className="primary" disabled={faulty.length > 0 || fetching || Boolean(launched)}>
          Launch{runs > 0 && ` ${countOf(runs, 'run')}`}
        </button>
        <small role="status">
          {errors.stocks ? 'Choose at least one stock.' : faulty.length > 0 && `Correct first: ${faulty.join(', ')}.`}
        </small>
      </Row>
    </Form>
  );
}
