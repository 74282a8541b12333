import type { ReactNode } from 'react';
import { Field, Fields } from '@/ui/field';
import type { ImportSettings } from './import-operations';

interface Option {
  readonly name: Exclude<keyof ImportSettings, 'replace' | 'columns'>;
  readonly label: string;
  /** How the server's messages and the command line spell it. */
  readonly flag: string;
  readonly hint: string;
  readonly choices?: Record<string, string>;
}

const OPTIONS: Option[] = [
  { name: 'symbol', label: 'Symbol', flag: '--symbol', hint: 'By default, the file’s symbol column or its name.' },
  { name: 'sector', label: 'Sector', flag: '--sector', hint: 'Groups stocks in comparisons. You can set it later.' },
  { name: 'tick', label: 'Tick size', flag: '--tick', hint: 'Like 0.01. By default it is inferred from the prices.' },
  { name: 'zone', label: 'Time zone', flag: '--zone', hint: 'The stock’s own clock, like Asia/Shanghai.' },
  {
    name: 'date',
    label: 'Trading day',
    flag: '--date',
    hint: 'Like 2012-06-21, for LOBSTER files whose names have none.',
  },
  {
    name: 'dateOrder',
    label: 'Date order',
    flag: '--date-order',
    hint: 'For dates like 01/02/2024.',
    choices: { 'day-first': 'Day first', 'month-first': 'Month first' },
  },
  {
    name: 'decimalMark',
    label: 'Decimal mark',
    flag: '--decimal-mark',
    hint: 'For numbers like 1,234.',
    choices: { point: 'Point', comma: 'Comma' },
  },
  { name: 'encoding', label: 'Encoding', flag: '--encoding', hint: 'For text that is not UTF-8, like gbk or big5.' },
];

interface Props {
  settings: ImportSettings;
  onChange: (settings: ImportSettings) => void;
}

export function ImportOptions({ settings, onChange }: Props): ReactNode {
  return (
    <Fields>
      {OPTIONS.map(({ name, label, flag, hint, choices }) => {
        const bound = {
          value: settings[name] ?? '',
          onChange: ({ target }: { target: { value: string } }) =>
            onChange({ ...settings, [name]: target.value.trimStart() || undefined }),
        };
        return (
          <Field
            key={name}
            label={label}
            hint={
              <>
                {hint} <code>{flag}</code>
              </>
            }
          >
            {(control) =>
              choices ? (
                <select {...control} {...bound}>
                  <option value="">From the file</option>
                  {Object.entries(choices).map(([value, title]) => (
                    <option key={value} value={value}>
                      {title}
                    </option>
                  ))}
                </select>
              ) : (
                <input {...control} {...bound} placeholder="Optional" autoComplete="off" />
              )
            }
          </Field>
        );
      })}
    </Fields>
  );
}
