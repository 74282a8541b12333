import { PRICE_MODELS } from '@lobscope/ml/price/models/registry';
import { priceSpecSchema } from '@lobscope/ml/price/settings';
import { Field, Float, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import type { Setting, SettingKind, Study } from './experiment-types.js';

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
      default: usual,
      presetDefaults,
      choices: (value.const === undefined ? value.enum : [value.const])?.map(String),
      minimum: value.minimum,
      maximum: value.maximum,
    };
  });
}

export const STUDIES: Study[] = [{ name: 'price', settings: describeSettings(priceSpecSchema), models: PRICE_MODELS }];

/** Its fields are the studies' settings, so a spec file is a valid value as it stands. */
@InputType({ description: 'What to train: the same JSON as a spec file for `lobscope run`.' })
export class ExperimentSpec {}

const SCALARS = { text: String, date: String, integer: Int, number: Float, boolean: Boolean };

for (const setting of STUDIES.flatMap((study) => study.settings)) {
  const choices = setting.choices && `One of: ${setting.choices.join(', ')}.`;
  const preset = setting.default !== undefined && `Default: ${JSON.stringify(setting.default)}.`;
  const scalar = SCALARS[setting.kind];
  Field(() => (setting.list ? [scalar] : scalar), {
    nullable: !setting.required,
    description: [setting.description, choices, preset].filter(Boolean).join(' '),
  })(ExperimentSpec.prototype, setting.name);
}
