import type { FIELD_RULES } from '../field-rules.js';

export const RULES: typeof FIELD_RULES = {};
export const UNSHARED: string[] = [];
