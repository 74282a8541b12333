'use client';

import { useState, type ReactNode } from 'react';
import { countOf } from '@/ui/format';
import { Form, Row } from '@/ui/layout';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { FilePicker } from './file-picker';
import type { ImportSettings } from './import-operations';
import { ImportOptions } from './import-options';
import { ImportReport } from './import-report';
import { ImportStatus } from './import-status';
import { useImport } from './use-import';

export function ImportPage(): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [settings, setSettings] = useState<ImportSettings>({});
  const { state, start, cancel, reset } = useImport();
  const busy = state.phase === 'uploading' || state.phase === 'reading';

  /** An offer to replace stored days holds only for the files and settings that met the conflict. */
  function edit(nextFiles: File[], nextSettings: ImportSettings): void {
    setFiles(nextFiles);
    setSettings(nextSettings);
    if (nextFiles !== files || (state.phase === 'failed' && state.conflict)) reset();
  }

  return (
    <>
      <PageHeader
        title="Import books"
        summary="Columns are recognised by name, at any depth. An import stores all of its files or nothing."
      />
      {state.phase === 'finished' ? (
        <ImportReport stocks={state.stocks} onMore={() => edit([], {})} />
      ) : (
        <Form onSubmit={() => void start(files, settings)}>
          <fieldset disabled={busy}>
            <Panel>
              <FilePicker files={files} onChange={(next) => edit(next, settings)} />
              <ImportOptions settings={settings} onChange={(next) => edit(files, next)} />
            </Panel>
          </fieldset>
          <ImportStatus state={state} onReplace={() => void start(files, { ...settings, replace: true })} />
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
      )}
    </>
  );
}
