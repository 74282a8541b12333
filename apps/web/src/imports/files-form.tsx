import { useState, type ReactNode } from 'react';
import { countOf } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import type { ChosenFile } from './chosen-files';
import { ColumnsPanel } from './columns-panel';
import { FileList } from './file-list';
import { FilePicker } from './file-picker';
import type { ImportSettings } from './import-operations';
import { ImportOptions } from './import-options';
import { ImportStatus } from './import-status';
import { PreviewFaults, PreviewStatus } from './preview-status';
import styles from './preview.module.css';
import { StocksPanel } from './stocks-panel';
import type { Importer } from './use-import';
import { useImportPreview } from './use-import-preview';
import { useUploads } from './use-uploads';

export function FilesForm({ importer }: { importer: Importer }): ReactNode {
  const { state, busy, importUploads, cancel, reset } = importer;
  const [files, setFiles] = useState<ChosenFile[]>([]);
  const [settings, setSettings] = useState<ImportSettings>({});
  const uploads = useUploads(files);
  const ids = uploads.phase === 'uploaded' && files.length > 0 ? uploads.ids : undefined;
  const previewing = useImportPreview(ids, settings);
  const { preview, pending, isRefused } = previewing;
  // Where files were left out, a fault may be only that one of them is missed.
  const willFail = isRefused || (preview && preview.faults.length > 0 && preview.omittedFiles === 0);

  /** An offer to replace stored days holds only for the files and settings that met the conflict. */
  function edit(nextFiles: ChosenFile[], nextSettings = settings): void {
    setFiles(nextFiles);
    // With the last file go the roles of its columns.
    setSettings(nextFiles.length > 0 ? nextSettings : { ...nextSettings, columns: undefined });
    if (nextFiles !== files || (state.phase === 'failed' && state.conflict)) reset();
  }

  return (
    <div className={styles.stack}>
      <fieldset className={styles.stack} disabled={busy}>
        <Panel>
          <FilePicker files={files} onChange={edit} />
          <FileList files={files} previewed={preview?.files ?? []} onChange={edit} />
        </Panel>
        {preview && (
          <div className={styles.stack} aria-busy={pending}>
            <PreviewFaults preview={preview} />
            <StocksPanel preview={preview} />
            <ColumnsPanel
              preview={preview}
              roles={settings.columns ?? []}
              onChange={(columns) => edit(files, { ...settings, columns })}
            />
          </div>
        )}
        {files.length > 0 && (
          <Panel title="Options">
            <ImportOptions settings={settings} onChange={(next) => edit(files, next)} />
          </Panel>
        )}
      </fieldset>
      <div className={styles.actions}>
        <ImportStatus
          state={state}
          work="import"
          onReplace={ids && (() => importUploads(ids, { ...settings, replace: true }))}
        />
        <Row>
          <button
            className="primary"
            disabled={busy || !ids || pending || willFail}
            onClick={() => ids && importUploads(ids, settings)}
          >
            Import{files.length > 0 && ` ${countOf(files.length, 'file')}`}
          </button>
          {busy && <button onClick={cancel}>Cancel import</button>}
          {files.length > 0 && !busy && (
            <PreviewStatus
              uploads={uploads}
              previewing={previewing}
              onCancel={() => edit([])}
              // Copies count as other files, so all are sent again: a server that restarted has lost them.
              onRetry={() => edit(files.map((each) => ({ ...each })))}
            />
          )}
        </Row>
      </div>
    </div>
  );
}
