import type { Status } from '@/api/status';
import { useModelTitle } from '@/models/model-titles';

export const STATUSES: readonly Status[] = ['queued', 'running', 'finished', 'failed', 'cancelled'];

/** A setting's value, as a cell, a menu or a chip shows it. */
export function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null) return 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Models, encoders and detectors by their titles. "none" names an encoder, but is also other settings' value. */
export function useTitledValue(): (value: unknown) => string {
  const titleOf = useModelTitle();
  return (value) => (typeof value === 'string' && value !== 'none' ? titleOf(value) : valueText(value));
}

/** Undefined where the run has no such setting. Dots lead into an object, whose parts are unset if it is. */
export function settingOf(settings: Record<string, unknown>, name: string): unknown {
  return name.split('.').reduce<unknown>((whole, part) => whole && (whole as Record<string, unknown>)[part], settings);
}
