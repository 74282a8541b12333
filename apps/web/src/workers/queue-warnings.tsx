import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { Notice } from '@/ui/notice';

const WarningsQuery = graphql(`
  query QueueWarnings {
    queue {
      warnings
    }
  }
`);

export function QueueWarnings(): ReactNode {
  const { data } = useData(WarningsQuery, {}, { pollWhile: () => true });
  return data?.queue.warnings.map((warning) => (
    <Notice key={warning} tone="warning" title="Some queued jobs cannot start">
      {warning}
    </Notice>
  ));
}
