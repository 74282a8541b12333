import { z } from 'zod';
import { parseInput } from '../errors.js';

const environmentSchema = z.object({ LOBSCOPE_CHECKPOINT_SECONDS: z.coerce.number().min(0).default(30) });

export function readCheckpointSeconds(): number {
  const given = process.env.LOBSCOPE_CHECKPOINT_SECONDS?.trim() || undefined;
  return parseInput(environmentSchema, { LOBSCOPE_CHECKPOINT_SECONDS: given }).LOBSCOPE_CHECKPOINT_SECONDS;
}
