import { useState, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { countOf, formatCount } from '@/ui/format';
import { Row } from '@/ui/layout';
import type { ColumnRole } from './import-operations';
import styles from './preview.module.css';
import type { PreviewedFile } from './use-import-preview';

const COLUMNS_AT_ONCE = 48;
const MAX_LEVEL_ROLES = 400;

/** A mapping holds whatever a name's letter case and spacing. */
export const foldedName = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, ' ');

interface Props {
  /** They have one header. */
  files: readonly PreviewedFile[];
  /** Every role that a column can have. */
  choices: readonly string[];
  roles: ColumnRole[];
  onChange: (roles: ColumnRole[]) => void;
}

/** What each column is read as. It opens by itself where a file has a fault. */
export function ColumnEditor({ files, choices, roles, onChange }: Props): ReactNode {
  const [{ name: firstName, format, columns }] = files;
  const readCount = columns.filter(({ role }) => role).length;
  const hasFault = files.some(({ fault }) => fault);
  const [isOpen, setOpen] = useState(hasFault);
  const [shown, setShown] = useState(COLUMNS_AT_ONCE);
  const given = new Map(roles.map(({ name, role }) => [foldedName(name), role]));
  const groups = [
    ['Any table', choices.filter((role) => !/\d$/.test(role))],
    ['One snapshot a row', choices.filter((role) => /\d$/.test(role)).slice(0, MAX_LEVEL_ROLES)],
  ] as const;
  const offered = new Set(['', ...groups.flatMap(([, names]) => names)]);

  function assign(name: string, role: string): void {
    onChange([
      ...roles.filter((each) => foldedName(each.name) !== foldedName(name)),
      ...(role ? [{ name, role }] : []),
    ]);
  }

  return (
    <details className={styles.editor} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {firstName}
        {files.length > 1 && ` and ${countOf(files.length - 1, 'file')} like it`}{' '}
        <small>
          {format
            ? `${formatCount(readCount)} of ${countOf(columns.length, 'column')} read`
            : countOf(columns.length, 'column')}
        </small>{' '}
        {hasFault && <Badge tone="danger">Cannot be read</Badge>}
      </summary>
      {isOpen && (
        <div className={styles.columns}>
          {columns.slice(0, shown).map(({ name, role }, at) => {
            const chosen = given.get(foldedName(name)) ?? '';
            return (
              <label key={at} data-state={chosen ? 'given' : role || !format ? 'read' : 'unread'}>
                <span>{name || <em>No name</em>}</span>
                <select
                  aria-label={`Column ${name || at + 1}`}
                  value={chosen}
                  onChange={({ target }) => assign(name, target.value)}
                >
                  <option value="">{chosen || !format ? 'By its name' : (role ?? 'Not read')}</option>
                  {!offered.has(chosen) && <option>{chosen}</option>}
                  {groups.map(([title, names]) => (
                    <optgroup key={title} label={title}>
                      {names.map((each) => (
                        <option key={each}>{each}</option>
                      ))}
                    </optgroup>
                  ))}
                </select>
              </label>
            );
          })}
        </div>
      )}
      {columns.length > shown && (
        <Row>
          <button onClick={() => setShown(shown + COLUMNS_AT_ONCE)}>Show more columns</button>
        </Row>
      )}
    </details>
  );
}
