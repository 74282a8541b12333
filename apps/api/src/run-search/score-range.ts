import { Field, Float, InputType } from 'type-graphql';
import { z } from 'zod';
import { Prisma } from '../generated/client.js';
import { allOf, typedText } from './conditions.js';
import { refuse } from './names.js';
import { scoreNamed, type Measure, type Scorer } from './run-scores.js';

@InputType({ description: 'Bounds on one of `Run.scores`, ends included. Runs without that score never match.' })
export class ScoreRange {
  @Field(() => String, {
    description:
      'Such as "test.f1", "momentum.f1" or "gain.f1". "f1" alone is the test score. `runChoices` lists them.',
  })
  name!: string;

  @Field(() => Float, { nullable: true, description: 'The least that it may be. Scores are fractions.' })
  atLeast?: number | null;

  @Field(() => Float, { nullable: true, description: 'The most that it may be.' })
  atMost?: number | null;
}

export const scoreRangeSchema = z.object({
  name: typedText,
  atLeast: z.number().nullish(),
  atMost: z.number().nullish(),
});

const UNBOUNDED: readonly Measure[] = ['samples', 'falseAlarmsPerHour'];

/** On `"Run" r`, given a condition on its row of "RunScore". */
export function hasScore(scorer: Scorer, condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM "RunScore" WHERE "runId" = r.id AND scorer = ${scorer} AND ${condition})`;
}

export function scoreCondition({ name, atLeast, atMost }: ScoreRange): Prisma.Sql {
  const score = scoreNamed(name);
  const bounds = [atLeast, atMost].filter((bound) => bound != null);
  if (bounds.length === 0) refuse(`Give the score ${score.name} an atLeast, an atMost or both.`);
  const percent = !UNBOUNDED.includes(score.measure) && bounds.find((bound) => Math.abs(bound) > 1);
  if (percent) refuse(`The score ${score.name} is a fraction, so it is never ${percent}. Write 60% as 0.6.`);
  const column = Prisma.raw(`"${score.measure}"`);
  return hasScore(
    score.scorer,
    allOf([
      atLeast == null ? undefined : Prisma.sql`${column} >= ${atLeast}::float8`,
      atMost == null ? undefined : Prisma.sql`${column} <= ${atMost}::float8`,
    ]),
  );
}
