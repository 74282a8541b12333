import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import styles from './sector-editor.module.css';
import type { Stock } from './stock-fields';

const SECTOR_LIST = 'known-sectors';

const SetSector = graphql(`
  mutation SetSector($symbol: String!, $sector: String) {
    setSector(symbol: $symbol, sector: $sector) {
      sector
    }
  }
`);

/** Saves on Enter or on leaving the field. Escape restores what is stored. */
export function SectorEditor({ stock, onSaved }: { stock: Stock; onSaved: () => void }): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [{ data, error, fetching }, setSector] = useMutation(SetSector);
  const stored = (data?.setSector ?? stock).sector ?? '';
  const unsaved = draft !== undefined && draft.trim() !== stored;

  async function save(): Promise<void> {
    if (!unsaved || fetching) return;
    const result = await setSector({ symbol: stock.symbol, sector: draft.trim() || null });
    if (!result.error) onSaved();
  }

  return (
    <div className={styles.editor}>
      <input
        aria-label={`Sector of ${stock.symbol}`}
        aria-invalid={unsaved && Boolean(error)}
        list={SECTOR_LIST}
        placeholder="Add a sector"
        value={draft ?? stored}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={() => void save()}
        onKeyDown={({ key }) => {
          if (key === 'Enter') void save();
          if (key === 'Escape') setDraft(undefined);
        }}
      />
      <small role="status">{unsaved ? error && errorMessage(error) : data && 'Saved'}</small>
    </div>
  );
}

/** The suggestions that every editor on the page offers. */
export function KnownSectors({ stocks }: { stocks: readonly Stock[] }): ReactNode {
  return (
    <datalist id={SECTOR_LIST}>
      {[...new Set(stocks.flatMap(({ sector }) => sector ?? []))].map((sector) => (
        <option key={sector} value={sector} />
      ))}
    </datalist>
  );
}
