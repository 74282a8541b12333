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
import { openSettings, readDraft, type Draft } from './draft';
import { choiceLabels } from './choice-labels';
import { PreviewPanel } from './preview-panel';
import { selectionSpec, type Selection } from './selection';
import { SettingField } from './setting-field';
import { StockPicker } from './stock-picker';
import { LaunchExperiment, type Spec, type Study } from './studies';
import { usePreview } from './use-preview';

/** Settings that every study has, and that the page asks for in its own way. */
const CHOSEN_ELSEWHERE = ['study', 'stocks', 'sectors'];

interface Props {
  study: Study;
  stocks: readonly Stock[];
  backends: readonly string[];
}

export function LaunchForm({ study, stocks, backends }: Props): ReactNode {
  const router = useRouter();
  const linked = useSearchParams().getAll('stock');
  const [selection, setSelection] = useState<Selection>({
    symbols: stocks.map(({ symbol }) => symbol).filter((symbol) => linked.includes(symbol) || stocks.length === 1),
    sectors: [],
  });
  const [draft, setDraft] = useState<Draft>({});
  const [name, setName] = useState('');
  const [backend, setBackend] = useState('');
  const [{ data: launched, error, fetching }, launch] = useMutation(LaunchExperiment);

  const { spec: settings, errors } = readDraft(study.settings, draft);
  const spec = { ...settings, ...selectionSpec(selection, stocks) } as Spec;
  const chosen = stocks.filter(({ symbol }) => selection.symbols.includes(symbol));
  const faulty = study.settings.filter((setting) => errors[setting.name]).map(({ title }) => title);
  const complete = chosen.length > 0 && faulty.length === 0;
  const live = usePreview(complete ? spec : undefined);
  const runs = !live.stale && live.preview?.runs;

  async function submit(): Promise<void> {
    const { data } = await launch({
      spec,
      name: name.trim() || undefined,
      backend: backend || undefined,
    });
    if (data) router.push(routes.experiment(data.launchExperiment.id));
  }

  const fields = (advanced: boolean): ReactNode =>
    openSettings(study.settings, draft)
      .filter((setting) => setting.advanced === advanced && !CHOSEN_ELSEWHERE.includes(setting.name))
      .map((setting) => (
        <SettingField
          key={setting.name}
          setting={setting}
          labels={choiceLabels(study, setting.name, chosen)}
          preset={spec.preset ?? ''}
          set={draft[setting.name]}
          error={errors[setting.name]}
          onChange={(entry) => setDraft({ ...draft, [setting.name]: entry })}
        />
      ));

  return (
    <Form onSubmit={() => void submit()}>
      <StockPicker stocks={stocks} selection={selection} onChange={setSelection} />
      <Panel title="Settings">
        <Fields>
          {fields(false)}
          <Field label="Name" hint="By default it is named after its stocks and main settings.">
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
                  {backends.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              )}
            </Field>
          </Fields>
        </details>
      </Panel>
      <PreviewPanel {...live} simulated={chosen.some(({ simulated }) => simulated)} />
      {error && !live.refusal && (
        <Notice tone="danger" title="The experiment was not launched">
          {errorMessage(error)}
        </Notice>
      )}
      <Row>
        <button className="primary" disabled={!complete || fetching || Boolean(launched)}>
          Launch{runs && ` ${countOf(runs, 'run')}`}
        </button>
        <small role="status">
          {chosen.length === 0
            ? 'Choose at least one stock.'
            : faulty.length > 0 && `Correct first: ${faulty.join(', ')}.`}
        </small>
      </Row>
    </Form>
  );
}
