import { InputError } from '@lobscope/market/errors';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { shortTextSchema } from '../one-line-text.js';
import { Firms } from './firms.js';
import { readMembers } from './group-members.js';
import type { BrokerGroup, BrokerGrouping } from './grouping-types.js';
import { GROUPING_VERSION, storedGroupingName, toGrouping } from './groupings.js';

const MAX_GROUPINGS = 200;
/** Each is a scoring of every run. */
export const MAX_GROUPS = 12;
/** Enough for every broker number. */
const MAX_MEMBERS_CHARACTERS = 60_000;

const groupSchema = z.object({
  name: shortTextSchema.pipe(z.string('Give the group a name.')),
  members: z
    .string()
    .max(MAX_MEMBERS_CHARACTERS, `Give at most ${MAX_MEMBERS_CHARACTERS} characters.`)
    .regex(/^[^\0\p{Cs}]*$/u, 'Use printable text.'),
});

const groupingSchema = z.object({
  name: shortTextSchema.pipe(z.string('Give the grouping a name.')),
  groups: z
    .array(groupSchema)
    .min(1, 'Give at least one group.')
    .max(MAX_GROUPS, `Give at most ${MAX_GROUPS} groups.`)
    .refine(
      (groups) => new Set(groups.map(({ name }) => name.toLowerCase())).size === groups.length,
      'Give each group a name of its own.',
    ),
});

export function resolveGroups(groups: readonly z.output<typeof groupSchema>[], firms: Firms): BrokerGroup[] {
  const groupOf = new Map<number, string>();
  return groups.map(({ name, members }) => {
    try {
      const brokers = readMembers(members, firms);
      if (brokers.length === 0) throw new InputError('Give at least one broker number or firm.');
      for (const broker of brokers) {
        if (groupOf.has(broker)) throw new InputError(`Broker ${broker} is in ${groupOf.get(broker)} already.`);
        groupOf.set(broker, name);
      }
      return { name, members, brokers };
    } catch (error) {
      throw error instanceof InputError ? new Refusal('BAD_USER_INPUT', `${name}: ${error.message}`) : error;
    }
  });
}

/** It replaces one of the same name. Work that was launched with that one has a copy of its own. */
export async function saveGrouping(prisma: PrismaClient, input: object): Promise<BrokerGrouping> {
  const given = parseInput(groupingSchema, input);
  const groups = resolveGroups(given.groups, new Firms(await prisma.broker.findMany({ orderBy: { number: 'asc' } })));
  const name = (await storedGroupingName(prisma, given.name)) ?? given.name;
  if ((await prisma.brokerGrouping.count({ where: { name: { not: name } } })) >= MAX_GROUPINGS) {
    throw new Refusal('TOO_LARGE', `There are ${MAX_GROUPINGS} groupings already. Delete one first.`);
  }
  const content = { version: GROUPING_VERSION, groups: groups.map((group) => ({ ...group })) };
  return toGrouping(
    await prisma.brokerGrouping.upsert({ where: { name }, create: { name, content }, update: { content } }),
  );
}
