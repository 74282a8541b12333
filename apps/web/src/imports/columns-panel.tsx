import type { ReactNode } from 'react';
import { countOf } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { ColumnEditor, foldedName } from './column-editor';
import type { ColumnRole } from './import-operations';
import { SavedMappings } from './saved-mappings';
import type { Preview } from './use-import-preview';

interface Props {
  preview: Preview;
  /** What the user has said, which holds for every file with a column of that name. */
  roles: ColumnRole[];
  onChange: (roles: ColumnRole[]) => void;
}

export function ColumnsPanel({
  preview: { files, fittingMappings, omittedFiles, roles: choices },
  roles,
  onChange,
}: Props): ReactNode {
  const byHeader = Map.groupBy(
    files.filter(({ columns }) => columns.length > 0),
    ({ columns }) => JSON.stringify(columns.map(({ name }) => name)),
  );
  if (byHeader.size === 0 && roles.length === 0) return null;
  const names = new Set(files.flatMap(({ columns }) => columns.map(({ name }) => foldedName(name))));
  const present = roles.filter(({ name }) => names.has(foldedName(name)));
  return (
    <Panel title="Columns">
      <SavedMappings fitting={fittingMappings.map(({ name }) => name)} roles={roles} onChange={onChange}>
        {Array.from(byHeader, ([header, alike]) => (
          <ColumnEditor key={header} files={alike} choices={choices} roles={roles} onChange={onChange} />
        ))}
        {omittedFiles === 0 && present.length < roles.length && (
          <Row>
            <button onClick={() => onChange(present)}>
              Leave out {countOf(roles.length - present.length, 'mapped column')} that no file has
            </button>
          </Row>
        )}
      </SavedMappings>
    </Panel>
  );
}
