'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { Badge, type Tone } from '@/ui/badge';
import { formatCount, formatSeconds } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { QueueWarnings } from './queue-warnings';

const WorkersQuery = graphql(`
  query Workers {
    workers {
      id
      name
      isServer
      version
      state
      silentSeconds
      devices {
        name
        seats
      }
      jobs {
        runId
        scanId
        attributionId
        title
        onGpu
        progress
        author {
          name
        }
      }
    }
    queue {
      people {
        running
        queued
        backends
        author {
          id
          name
        }
      }
    }
  }
`);

type Overview = ResultOf<typeof WorkersQuery>;
type Worker = Overview['workers'][number];

const STATES: Record<Worker['state'], [string, Tone]> = {
  online: ['Online', 'good'],
  lost: ['Lost', 'danger'],
  stopped: ['Stopped', 'neutral'],
};

const WORKER_COLUMNS: Column<Worker>[] = [
  {
    title: 'Worker',
    exported: ({ name, isServer, version }) => ({ Worker: name, Server: isServer, Version: version }),
    cell: ({ name, isServer, version }) => (
      <>
        {name}
        <br />
        <small>
          {isServer && 'the server · '}lobscope {version}
        </small>
      </>
    ),
  },
  {
    title: 'Status',
    exported: ({ state, silentSeconds }) => ({ Status: state, 'Silent (s)': silentSeconds }),
    cell: ({ state, silentSeconds }) => (
      <>
        <Badge tone={STATES[state][1]}>{STATES[state][0]}</Badge>
        <br />
        <small>seen {silentSeconds < 5 ? 'just now' : `${formatSeconds(silentSeconds)} ago`}</small>
      </>
    ),
  },
  {
    title: 'Devices',
    exported: ({ devices }) => devices.map(({ name, seats }) => `${name} (${seats} at a time)`).join('; '),
    kind: 'wraps',
    cell: ({ devices }) =>
      devices.map(({ name, seats }, at) => (
        <div key={at}>
          {name} <small>{seats} at a time</small>
        </div>
      )),
  },
  {
    title: 'Doing',
    exported: ({ jobs }) => jobs.map(({ title }) => title).join('; '),
    kind: 'wraps',
    cell: ({ jobs }) => (jobs.length > 0 ? jobs.map((job, at) => <Job key={at} job={job} />) : 'Nothing'),
  },
];

const QUEUE_COLUMNS: Column<Overview['queue']['people'][number]>[] = [
  { title: 'Person', cell: ({ author }) => author.name },
  { title: 'Backends', cell: ({ backends }) => backends.join(', ') },
  { title: 'Running', kind: 'number', cell: ({ running }) => formatCount(running) },
  { title: 'Queued', kind: 'number', cell: ({ queued }) => formatCount(queued) },
];

export function WorkersPage(): ReactNode {
  const query = useData(WorkersQuery, {}, { pollWhile: () => true });
  return (
    <>
      <PageHeader title="Workers" summary="A free seat goes to the person with the fewest jobs running." />
      <QueueWarnings />
      <Loaded from={query}>
        {({ workers, queue: { people } }) => (
          <>
            <Panel title="Machines">
              {workers.length > 0 ? (
                <Table label="Workers" columns={WORKER_COLUMNS} items={workers} keyOf={({ id }) => id} />
              ) : (
                <p>No machine is taking jobs.</p>
              )}
              <p>
                To add a machine, run <code>lobscope worker</code> on it, with <code>DATABASE_URL</code> naming the
                server’s PostgreSQL.
              </p>
            </Panel>
            <Panel title="Queue">
              {people.length > 0 ? (
                <Table label="Queue" columns={QUEUE_COLUMNS} items={people} keyOf={({ author }) => author.id} />
              ) : (
                <p>No job is running or waiting.</p>
              )}
            </Panel>
          </>
        )}
      </Loaded>
    </>
  );
}

function Job({ job }: { job: Worker['jobs'][number] }): ReactNode {
  const { runId, scanId, attributionId, title, author, onGpu, progress } = job;
  return (
    <div>
      <Link href={runId ? routes.run(runId) : scanId ? routes.scan(scanId) : routes.attribution(attributionId!)}>
        {title}
      </Link>{' '}
      <small>
        {author.name} · {Math.round(100 * progress)}%{onGpu && ' · on a GPU'}
      </small>
    </div>
  );
}
