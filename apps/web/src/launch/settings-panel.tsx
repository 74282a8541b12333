import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { routes } from '@/routes';
import type { Stock } from '@/stocks/stock-fields';
import { Field, Fields } from '@/ui/field';
import { Panel } from '@/ui/panel';
import type { Change } from './changes';
import { choiceLabels } from './choice-labels';
import type { Draft, FieldErrors } from './draft';
import { fieldSettings, openSettings } from './entries';
import styles from './launch.module.css';
import { SettingField } from './setting-field';
import { useGroupingChoices } from './use-grouping-choices';

const LINKS: Partial<Record<string, ReactNode>> = {
  brokerGrouping: <Link href={routes.groups}>Define groups of brokers</Link>,
};

interface Props {
  draft: Draft;
  chosen: readonly Stock[];
  backends: readonly string[];
  errors: FieldErrors;
  /** From the experiment that is being cloned. */
  changes: readonly Change[];
  onChange: (changes: Partial<Draft>) => void;
}

export function SettingsPanel({ draft, chosen, backends, errors, changes, onChange }: Props): ReactNode {
  const { study, entries, backend } = draft;
  const settings = useGroupingChoices(openSettings(fieldSettings(study), entries), entries);
  const advancedNames = ['backend', ...settings.flatMap(({ name, advanced }) => (advanced ? name : []))];
  const [isOpen, setOpen] = useState(() => backend !== '' || advancedNames.some((name) => name in entries));
  if (!isOpen && advancedNames.some((name) => errors[name])) setOpen(true);

  const marked = (name: string, field: ReactNode): ReactNode => {
    const change = changes.find((each) => each.name === name);
    return (
      <div key={name} className={change && styles.changed}>
        {field}
        {change && <small className={styles.was}>Changed from {change.from}</small>}
      </div>
    );
  };
  const fields = (advanced: boolean): ReactNode =>
    settings
      .filter((setting) => setting.advanced === advanced)
      .map((setting) =>
        marked(
          setting.name,
          <SettingField
            setting={setting}
            labels={choiceLabels(study, setting.name, chosen)}
            link={LINKS[setting.name]}
            preset={String(entries.preset ?? '')}
            set={entries[setting.name]}
            error={errors[setting.name]}
            onChange={(entry) => onChange({ entries: { ...entries, [setting.name]: entry }, question: '' })}
          />,
        ),
      );

  return (
    <Panel title="Settings">
      <Fields>{fields(false)}</Fields>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Advanced settings</summary>
        <Fields>
          {fields(true)}
          {marked(
            'backend',
            <Field
              label="Backend"
              error={errors.backend}
              hint={
                <>
                  What to train on. <code>lobscope doctor</code> says which of them work here.
                </>
              }
            >
              {(control) => (
                <select {...control} value={backend} onChange={({ target }) => onChange({ backend: target.value })}>
                  <option value="">The best available</option>
                  {backends.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              )}
            </Field>,
          )}
        </Fields>
      </details>
    </Panel>
  );
}
