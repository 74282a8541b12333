import { Field, Float, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors.js';
import { STUDIES, studyNamed } from './studies/registry.js';
import type { AnySpec } from './studies/study.js';
import type { Setting, SettingKind, Study } from './study-types.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

function kindOf({ type, format }: JsonSchema): SettingKind {
  if (type === 'string') return format === 'date' ? 'date' : 'text';
  if (type === 'integer' || type === 'number' || type === 'boolean') return type;
  throw new Error(`A setting cannot have the type ${String(type)}.`);
}

function describeSettings(schema: z.ZodType): Setting[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input' });
  return Object.entries(properties as Record<string, JsonSchema>).map(([name, field]) => {
    const value = (field.items as JsonSchema | undefined) ?? field;
    const { default: usual, ...presetDefaults } = (field.presetDefaults ?? { default: field.default }) as Record<
      string,
      unknown
    >;
    return {
      name,
      title: field.title ?? name,
      description: field.description ?? '',
      kind: kindOf(value),
      list: field.type === 'array',
      required: required.includes(name),
      advanced: field.advanced === true,
      sweptByPreset: field.sweptByPreset === true,
      default: usual,
      presetDefaults,
      choices: (value.const === undefined ? value.enum : [value.const])?.map(String),
      minimum: value.minimum,
      maximum: value.maximum,
    };
  });
}

export const DESCRIBED_STUDIES: Study[] = STUDIES.map(({ about, specSchema }) => ({
  ...about,
  settings: describeSettings(specSchema),
}));

/** Each name that a spec can have, with what it means in each study that has it. */
const MEANINGS = Map.groupBy(
  DESCRIBED_STUDIES.flatMap((study) => study.settings.map((setting) => ({ study, setting }))),
  ({ setting }) => setting.name,
);

/** Its fields are the studies' settings, so a spec file is a valid value as it stands. */
@InputType({ description: 'What to train: the same JSON as a spec file for `lobscope run`.' })
export class ExperimentSpec {
  declare study: string;
}

const SCALARS = { text: String, date: String, integer: Int, number: Float, boolean: Boolean };

function explain({ description, choices, default: usual }: Setting): string {
  const allowed = choices && `One of: ${choices.join(', ')}.`;
  return [description, allowed, usual !== undefined && `Default: ${JSON.stringify(usual)}.`].filter(Boolean).join(' ');
}

for (const [name, meanings] of MEANINGS) {
  const [{ setting: first }] = meanings;
  if (meanings.some(({ setting }) => setting.kind !== first.kind || setting.list !== first.list)) {
    throw new Error(`The setting ${name} must have one type in every study.`);
  }
  const inEvery = meanings.length === STUDIES.length ? meanings.map(({ setting }) => setting) : [];
  const isAlike = new Set(inEvery.map(explain)).size === 1;
  Field(() => (first.list ? [SCALARS[first.kind]] : SCALARS[first.kind]), {
    nullable: inEvery.length === 0 || inEvery.some(({ required }) => !required),
    description: isAlike
      ? explain(first)
      : meanings.map(({ study, setting }) => `${study.title}: ${explain(setting)}`).join('\n'),
  })(ExperimentSpec.prototype, name);
}

export function parseSpec(spec: ExperimentSpec): AnySpec {
  const { specSchema } = studyNamed(spec.study);
  const misplaced = Object.entries(spec).flatMap(([name, value]) => {
    const owners = MEANINGS.get(name)?.map(({ study }) => study.name) ?? [];
    if (value == null || owners.includes(spec.study)) return [];
    return `${name}: This is a setting of the ${owners.join(' or ')} study, not of the ${spec.study} study.`;
  });
  if (misplaced.length > 0) throw new Refusal('BAD_USER_INPUT', misplaced.join('\n'));
  return parseInput(specSchema, spec);
}
