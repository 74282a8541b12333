import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox';
import { Field } from '@/ui/field';
import { Form, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { pushUrlValues } from '@/ui/url-state';
import type { Backtest } from './backtest-query';
import styles from './backtest.module.css';
import { DUTY_SIDES, NUMBERS, type SettingTexts } from './settings';

interface Props {
  /** Those in the address. */
  texts: SettingTexts;
  defaults: Backtest['defaults'] | undefined;
  errors: Partial<Record<string, string>>;
  isBusy: boolean;
}

function show(texts: SettingTexts, isKept = true): void {
  pushUrlValues(
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, (isKept && text.trim()) || null])),
  );
}

export function SettingsForm({ texts, defaults, errors, isBusy }: Props): ReactNode {
  const [draft, setDraft] = useState(texts);
  // Back changes the address under the form. A key would do the same, but take the focus away at each submission.
  const [source, setSource] = useState(texts);
  if (JSON.stringify(source) !== JSON.stringify(texts)) {
    setSource(texts);
    setDraft(texts);
  }

  return (
    <Panel title="Costs and orders">
      <Form onSubmit={() => show(draft)}>
        <div className={styles.settings}>
          {NUMBERS.map(({ name, label, hint }) => (
            <Field key={name} label={label} hint={hint} error={errors[name]}>
              {(control) => (
                <input
                  {...control}
                  inputMode="decimal"
                  placeholder={defaults?.[name]?.toString()}
                  value={draft[name]}
                  onChange={({ target }) => setDraft({ ...draft, [name]: target.value })}
                />
              )}
            </Field>
          ))}
          <Field label="Duty is paid on" error={errors.dutyOn}>
            {(control) => (
              <select
                {...control}
                value={draft.dutyOn}
                onChange={({ target }) => setDraft({ ...draft, dutyOn: target.value })}
              >
                <option value="">Default{defaults && `: ${DUTY_SIDES[defaults.dutyOn].toLowerCase()}`}</option>
                {Object.entries(DUTY_SIDES).map(([side, title]) => (
                  <option key={side} value={side}>
                    {title}
                  </option>
                ))}
              </select>
            )}
          </Field>
        </div>
        <Row>
          <button className="primary">Backtest</button>
          <button type="button" disabled={!Object.values(texts).some(Boolean)} onClick={() => show(texts, false)}>
            Use the defaults
          </button>
          <Checkbox
            checked={draft.longOnly === 'true'}
            onChange={(checked) => setDraft({ ...draft, longOnly: checked ? 'true' : '' })}
          >
            Never sell short
          </Checkbox>
          <small role="status">{isBusy && 'Working…'}</small>
        </Row>
      </Form>
    </Panel>
  );
}
