import type { ReactNode } from 'react';
import { NotFound } from '@/ui/empty-state';

export default function NotFoundPage(): ReactNode {
  return <NotFound what="page" />;
}
