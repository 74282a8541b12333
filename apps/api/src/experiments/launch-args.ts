import { BACKENDS, type BackendRequest } from '@lobscope/ml/engine/backend-names';
import { ArgsType, Field } from 'type-graphql';
import { z } from 'zod';
import {
  MAX_NOTES_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  notesSchema,
  tagsSchema,
} from '../annotations/annotation-inputs.js';
import { parseInput } from '../errors.js';
import { shortTextSchema } from '../one-line-text.js';
import { digestOf, type KeyedLaunch } from './launch-keys.js';
import { ExperimentSpec } from './spec-input.js';

@ArgsType()
export class LaunchArgs {
  @Field(() => ExperimentSpec, { description: 'What to train.' })
  spec!: ExperimentSpec;

  @Field(() => String, {
    nullable: true,
    description: 'One line of at most 200 characters. By default it is named after its stocks and main settings.',
  })
  name?: string;

  @Field(() => [String], {
    nullable: true,
    description: `At most ${MAX_TAGS}, in any letter case. Each has at most ${MAX_TAG_LENGTH} characters, and no comma.`,
  })
  tags?: string[];

  @Field(() => String, { nullable: true, description: `Plain text of at most ${MAX_NOTES_LENGTH} characters.` })
  notes?: string;

  @Field(() => String, { nullable: true, description: `One of ${BACKENDS.join(', ')}; by default the best.` })
  backend?: string;

  @Field(() => String, {
    nullable: true,
    description:
      'Makes a retry safe: your next launch with this key gives the first experiment, and queues nothing. ' +
      'With other arguments its code is KEY_REUSED, and once that experiment is deleted, CONFLICT. At most 200 characters.',
  })
  idempotencyKey?: string;
}

export interface LaunchOptions {
  readonly authorId: string;
  readonly backend: BackendRequest;
  readonly name?: string;
  readonly tags?: string[];
  readonly notes?: string;
  readonly key?: KeyedLaunch;
}

const optionsSchema = z.object({
  name: shortTextSchema,
  tags: tagsSchema,
  notes: notesSchema,
  backend: z.enum(['auto', ...BACKENDS]).default('auto'),
  // A blank one is likely to be an unset variable, and would leave a retry unguarded.
  idempotencyKey: shortTextSchema.pipe(z.string('A key cannot be blank.')).optional(),
});

export function parseLaunchOptions({ spec, ...given }: LaunchArgs, authorId: string): LaunchOptions {
  const { idempotencyKey: key, ...options } = parseInput(optionsSchema, given);
  return { ...options, authorId, key: key ? { authorId, key, digest: digestOf(spec, options) } : undefined };
}
