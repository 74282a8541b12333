import type { ReactNode } from 'react';
import { Checkbox, toggled } from '@/ui/checkbox';
import { Row } from '@/ui/layout';
import { MODEL_COLUMN } from './fact-columns';
import styles from './filters.module.css';
import { Menu } from './menu';
import { factsIn } from './run-columns';
import { storedValues, type RunNames, type StoredChoices } from './run-queries';
import type { TableScope, TableView } from './table-view';

interface Props {
  view: TableView;
  scope: TableScope | undefined;
  names: RunNames;
  choices: StoredChoices | undefined;
}

export function ColumnMenu({ view: { columnNames, setColumnNames }, scope, names, choices }: Props): ReactNode {
  const settings = names.settings
    .filter(({ name }) => name !== MODEL_COLUMN.name)
    .sort((a, b) => a.title.localeCompare(b.title));
  const varies = ({ name }: { name: string }): boolean => (storedValues(choices, name)?.length ?? 0) > 1;
  const groups = {
    Details: [MODEL_COLUMN, ...factsIn(scope)],
    Scores: names.scores.filter(({ beside }) => !beside),
    'Settings that vary': settings.filter(varies),
    'Other settings': settings.filter((setting) => !varies(setting)),
  };
  const show = (fields: readonly { name: string }[], isShown: boolean): void => {
    const changed = fields.map(({ name }) => name).filter((name) => columnNames.includes(name) !== isShown);
    setColumnNames([...new Set(toggled(columnNames, changed, isShown))]);
  };

  return (
    <Menu title="Columns">
      {() => (
        <>
          <Row>
            <button disabled={!settings.some(varies)} onClick={() => show(settings.filter(varies), true)}>
              Show the settings that vary
            </button>
            <button onClick={() => setColumnNames(null)}>Usual columns</button>
          </Row>
          <div className={styles.columnGroups}>
            {Object.entries(groups).map(
              ([legend, fields]) =>
                fields.length > 0 && (
                  <fieldset key={legend}>
                    <legend>{legend}</legend>
                    {fields.map((field) => (
                      <Checkbox
                        key={field.name}
                        checked={columnNames.includes(field.name)}
                        onChange={(isShown) => show([field], isShown)}
                      >
                        {field.title}
                      </Checkbox>
                    ))}
                  </fieldset>
                ),
            )}
          </div>
        </>
      )}
    </Menu>
  );
}
