import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import { tagSpelling } from '../annotations/annotation-inputs.js';
import { contains } from '../database/letter-case.js';
import { overallStatus } from '../database/status.js';
import { parseInput } from '../errors.js';
import { studyNamed } from '../experiments/studies/registry.js';
import { Prisma } from '../generated/client.js';
import { Status } from '../server/status-type.js';
import { allOf, listOf, MAX_LISTED, searchWords, typedText } from './conditions.js';
import { stockIds, stockMentions } from './run-text.js';

@InputType({
  description: `Chooses the experiments that meet every condition given. Letter case does not matter. A list takes at most ${MAX_LISTED} entries.`,
})
export class ExperimentFilter {
  @Field(() => String, {
    nullable: true,
    description:
      "Each word must be part of the name, the notes, a tag, the author's name, a stock or a sector, or be the id.",
  })
  search?: string;

  @Field(() => [String], { nullable: true, description: 'Those with all of these tags.' })
  tags?: string[];

  @Field(() => [ID], { nullable: true, description: 'Those that any of these people launched.' })
  authorIds?: string[];

  @Field(() => String, { nullable: true, description: '"price" or "spoofing".' })
  study?: string;

  @Field(() => [String], { nullable: true, description: 'Those on any of these symbols.' })
  stocks?: string[];

  @Field(() => [Status], { nullable: true, description: 'Those whose `status` is any of these.' })
  statuses?: Status[];
}

/** What the filters of runs and of experiments share. */
export const labelFields = {
  search: searchWords,
  study: typedText.toLowerCase(),
  tags: listOf(typedText.transform(tagSpelling)),
  authorIds: listOf(typedText),
};

const filterSchema = z
  .object({ ...labelFields, stocks: listOf(typedText), statuses: listOf(z.enum(Status)) })
  .partial();

export function labelConditions(
  filter: Pick<ExperimentFilter, 'study' | 'tags' | 'authorIds'>,
): (Prisma.Sql | undefined)[] {
  const { study, tags, authorIds } = filter;
  return [
    Prisma.sql`e."deletedAt" IS NULL`,
    study === undefined ? undefined : Prisma.sql`e.study = ${studyNamed(study).about.name}`,
    tags && Prisma.sql`e.tags @> ${tags}::text[]`,
    authorIds && Prisma.sql`e."authorId" = ANY(${authorIds}::text[])`,
  ];
}

function pinsStock(condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "ExperimentStock" WHERE "experimentId" = e.id AND "stockId" = ANY(${stockIds(condition)}))`;
}

/** An experiment's status follows from which statuses its runs have, so the sets that give it are listed, as bits. */
function hasStatus(wanted: readonly Status[]): Prisma.Sql {
  const all = Object.values(Status);
  const sets = Array.from({ length: 2 ** all.length }, (_, bits) => bits).filter((bits) =>
    wanted.includes(overallStatus(all.filter((_, at) => bits & (1 << at)))),
  );
  return Prisma.sql`(
    SELECT bit_or(1 << (array_position(${all}::"Status"[], status) - 1)) FROM "Run" WHERE "experimentId" = e.id
  ) = ANY(${sets}::int[])`;
}

function experimentMentions(word: string): Prisma.Sql {
  return Prisma.sql`(
    ${contains(Prisma.sql`concat_ws(' ', e.name, array_to_string(e.tags, ' '), e.notes)`, word)}
    OR e.id = ${word.toLowerCase()} OR ${pinsStock(stockMentions(word))}
    OR e."authorId" IN (SELECT id FROM "User" WHERE ${contains(Prisma.sql`name`, word)}))`;
}

/** A condition on `"Experiment" e`. It leaves out deleted ones. */
export function experimentCondition(given: ExperimentFilter): Prisma.Sql {
  const { search = [], stocks, statuses, ...labels } = parseInput(filterSchema, given);
  return allOf([
    ...labelConditions(labels),
    stocks && pinsStock(Prisma.sql`symbol = ANY(${stocks.map(canonicalSymbol)}::text[])`),
    statuses && hasStatus(statuses),
    ...search.map(experimentMentions),
  ]);
}
