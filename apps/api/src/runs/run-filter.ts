import { Field, ID, InputType } from 'type-graphql';
import { Prisma } from '../generated/client.js';

@InputType({ description: 'Chooses the runs that meet every condition given.' })
export class RunFilter {
  @Field(() => [ID], { nullable: true, description: 'Only these runs.' })
  ids?: string[];

  @Field(() => [ID], { nullable: true, description: "Only these experiments' runs." })
  experimentIds?: string[];
}

/** A condition on `"Run" r JOIN "Experiment" e`. It leaves out deleted experiments. */
export function runCondition({ ids, experimentIds }: RunFilter): Prisma.Sql {
  return Prisma.sql`e."deletedAt" IS NULL
    ${ids ? Prisma.sql`AND r.id = ANY(${ids})` : Prisma.empty}
    ${experimentIds ? Prisma.sql`AND e.id = ANY(${experimentIds})` : Prisma.empty}`;
}
