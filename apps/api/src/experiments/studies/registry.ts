import { Refusal } from '../../errors.js';
import { priceStudy } from './price.js';
import { spoofingStudy } from './spoofing.js';
import type { StudyDefinition } from './study.js';

export const STUDIES: readonly StudyDefinition[] = [priceStudy, spoofingStudy];

export function studyNamed(name: string): StudyDefinition {
  const study = STUDIES.find(({ about }) => about.name === name);
  if (study) return study;
  const names = STUDIES.map(({ about }) => about.name).join(', ');
  throw new Refusal('BAD_USER_INPUT', `study: There is no study "${name}". The studies are: ${names}.`);
}
