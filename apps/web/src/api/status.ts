import type { graphql } from './graphql';

export type Status = ReturnType<typeof graphql.scalar<'Status'>>;

export function hasEnded(work: { status: Status }): boolean {
  return work.status !== 'queued' && work.status !== 'running';
}
