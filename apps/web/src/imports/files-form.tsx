import { useState, type ReactNode } from 'react';
import { countOf } from '@/ui/format';
import { Form, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { FilePicker } from './file-picker';
import type { ImportSettings } from './import-operations';
import { ImportOptions } from './import-options';
import { ImportStatus } from './import-status';
import type { Importer } from './use-import';

export function FilesForm({ importer }: { importer: Importer }): ReactNode {
  const { state, busy, importFiles, cancel, reset } = importer;
  const [files, setFiles] = useState<File[]>([]);
  const [settings, setSettings] = useState<ImportSettings>({});

  /** An offer to replace stored days holds only for the files and settings that met the conflict. */
  function edit(nextFiles: File[], nextSettings: ImportSettings): void {
    setFiles(nextFiles);
    setSettings(nextSettings);
    if (nextFiles !== files || (state.phase === 'failed' && state.conflict)) reset();
  }

  return (
    <Form onSubmit={() => importFiles(files, settings)}>
      <fieldset disabled={busy}>
        <Panel>
          <FilePicker files={files} onChange={(next) => edit(next, settings)} />
          <ImportOptions settings={settings} onChange={(next) => edit(files, next)} />
        </Panel>
      </fieldset>
      <ImportStatus
        state={state}
        work="import"
        onReplace={files.length > 0 ? () => importFiles(files, { ...settings, replace: true }) : undefined}
      />
      <Row>
        <button className="primary" disabled={busy || files.length === 0}>
          Import{files.length > 0 && ` ${countOf(files.length, 'file')}`}
        </button>
        {busy && (
          <button type="button" onClick={cancel}>
            Cancel import
          </button>
        )}
      </Row>
    </Form>
  );
}
