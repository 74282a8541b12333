import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { countOf, formatBytes } from '@/ui/format';
import type { ChosenFile } from './chosen-files';
import styles from './file-picker.module.css';
import type { PreviewedFile } from './use-import-preview';

const LISTED_FILES = 200;

interface Props {
  files: readonly ChosenFile[];
  previewed: readonly PreviewedFile[];
  onChange: (files: ChosenFile[]) => void;
}

export function FileList({ files, previewed, onChange }: Props): ReactNode {
  if (files.length === 0) return null;
  // An archive stands for its members.
  const readingsOf = ({ name }: ChosenFile): PreviewedFile[] =>
    previewed.filter((each) => each.name === name || each.name.startsWith(`${name}/`));
  // A file with a fault is always listed, so that it can be removed.
  const faulty = new Set(previewed.flatMap(({ name, fault }) => (fault ? [name] : [])));
  const listed = files.filter(({ name }, at) => at < LISTED_FILES || faulty.has(name));
  return (
    <ul className={styles.files} aria-label="Chosen files">
      {listed.map((chosen, at) => {
        const readings = readingsOf(chosen);
        return (
          <li key={at}>
            <span>
              {chosen.name} {readings.some(({ fault }) => fault) && <Badge tone="danger">Cannot be read</Badge>}
              <small>{[...new Set(readings.flatMap(({ format }) => format ?? []))].join('; ')}</small>
            </span>
            <small>{formatBytes(chosen.file.size)}</small>
            <button
              className="quiet"
              aria-label={`Remove ${chosen.name}`}
              onClick={() => onChange(files.filter((each) => each !== chosen))}
            >
              Remove
            </button>
          </li>
        );
      })}
      {files.length > listed.length && (
        <li>
          <small>And {countOf(files.length - listed.length, 'more file')}</small>
        </li>
      )}
    </ul>
  );
}
