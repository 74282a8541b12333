import { PRICE_MODELS } from '../models/registry.js';
import type { LabelKind } from '../settings.js';

const MARK = ' (external)';

/** Of a run that scores uploaded predictions. */
export interface ExternalSettings {
  readonly model: string;
  readonly horizon: number;
  readonly seed: number;
  readonly label: LabelKind;
}

/** The mark is part of the model's name, so that no table or file can show the one without the other. */
export function externalModel(name: string): string {
  return name + MARK;
}

export function isExternal(model: string): boolean {
  return model.endsWith(MARK);
}

/** Names that differ only in letter case or spacing would be taken for each other. */
export function isSameName(a: string, b: string): boolean {
  const key = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  return key(a) === key(b);
}

export function isBuiltInName(name: string): boolean {
  const names = [...PRICE_MODELS.flatMap((model) => [model.name, model.title]), 'momentum', 'majority'];
  return names.some((each) => isSameName(each, name));
}
