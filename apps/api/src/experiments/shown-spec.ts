import type { Viewer } from '../accounts/viewer.js';

/** A grouping's name may well name a broker, so a guest does not get it. */
export function specShownTo(viewer: Viewer, spec: unknown): object {
  const entries = Object.entries(spec as object);
  return Object.fromEntries(entries.filter(([name]) => viewer.kind === 'person' || name !== 'brokerGrouping'));
}
