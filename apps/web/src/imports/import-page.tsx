'use client';

import type { ReactNode } from 'react';
import { Loading } from '@/ui/loaded';
import { MembersOnly } from '@/ui/members-only';
import { PageHeader } from '@/ui/page-header';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';
import { FilesForm } from './files-form';
import { ImportReport } from './import-report';
import { SimulationForm } from './simulation-form';
import { useImport } from './use-import';

const SOURCES = {
  files: {
    choice: 'From files',
    title: 'Import market data',
    summary: 'Drop any mix of files, check how they are read, and import them. Nothing is stored until you do.',
    Form: FilesForm,
  },
  simulation: {
    choice: 'Simulated',
    title: 'Simulate a market',
    summary: 'Hong Kong stocks with books and broker queues. They and their results are always marked as simulated.',
    Form: SimulationForm,
  },
};

export function ImportPage(): ReactNode {
  return (
    <MembersOnly task="import">
      <Importing />
    </MembersOnly>
  );
}

function Importing(): ReactNode {
  const choices = Object.keys(SOURCES) as (keyof typeof SOURCES)[];
  const [source, setSource] = useUrlChoice('source', choices);
  const importer = useImport();
  const { state, busy, reset } = importer;
  const { title, summary, Form } = SOURCES[source];
  return (
    <>
      <PageHeader
        title={title}
        summary={summary}
        actions={
          <fieldset disabled={busy}>
            <Segmented
              label="Source"
              choices={choices}
              titleOf={(choice) => SOURCES[choice].choice}
              value={source}
              onChange={(choice) => {
                reset();
                setSource(choice);
              }}
            />
          </fieldset>
        }
      />
      {state.phase === 'finished' ? (
        <ImportReport outcome={state.outcome} onMore={reset} />
      ) : state.phase === 'opening' ? (
        <Loading />
      ) : (
        <Form importer={importer} />
      )}
    </>
  );
}
