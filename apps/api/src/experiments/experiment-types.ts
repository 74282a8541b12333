import { Field, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Baselines, Scores } from '../runs/result-types.js';
import { registerEnum } from '../server/described.js';

@ObjectType({ description: 'One launch: a run for each combination of stock, settings and seed.' })
export class Experiment {
  @Field(() => ID, { description: 'What the API, the command line and its page know it by.' })
  id!: string;

  @Field(() => String, { description: 'As it was given or changed, or else made from its stocks and main settings.' })
  name!: string;

  @Field(() => String, { description: '"price" or "spoofing".' })
  study!: string;

  spec!: unknown;

  @Field(() => [String], { description: 'In lower case, and in order.' })
  tags!: string[];

  @Field(() => String, { description: 'What its author has written of it, as plain text. Empty if nothing.' })
  notes!: string;

  authorId!: string;

  @Field(() => GraphQLISODateTime, { description: 'When it was launched.' })
  createdAt!: Date;
}

@ObjectType({ description: "An experiment's runs, counted by status." })
export class RunCounts {
  @Field(() => Int, { description: 'All of its runs.' })
  total!: number;

  @Field(() => Int, { description: 'Those that wait for a worker.' })
  queued!: number;

  @Field(() => Int, { description: 'Those that a worker has now.' })
  running!: number;

  @Field(() => Int, { description: 'Those that have a result.' })
  finished!: number;

  @Field(() => Int, { description: 'Those that ended with an error.' })
  failed!: number;

  @Field(() => Int, { description: 'Those that someone stopped.' })
  cancelled!: number;
}

export const Grouping = { stock: 'stock', sector: 'sector', all: 'all' } as const;
export type Grouping = keyof typeof Grouping;
registerEnum(Grouping, 'Grouping', 'Which stocks are scored together.', {
  stock: 'Each stock on its own.',
  sector: 'The stocks of each sector.',
  all: 'All of them.',
});

@ObjectType({ description: 'Figures for a group of stocks at one horizon.' })
export abstract class GroupFigures {
  @Field(() => String, {
    nullable: true,
    description: 'The symbol or sector. Null for stocks with no sector, and for all.',
  })
  group!: string | null;

  @Field(() => [String], { description: 'The symbols in the group.' })
  stocks!: string[];

  @Field(() => Int, { description: 'How far ahead the label looks: in ticks, or in events for shipped labels.' })
  horizon!: number;
}

@ObjectType({
  description:
    "Test scores of one model and horizon. A stock's come from its seeds' summed confusion matrices; a group's are the mean over its stocks, with their matrices summed.",
})
export class ScoreGroup extends GroupFigures {
  @Field(() => String, { description: "The model's name, as a spec gives it." })
  model!: string;

  @Field(() => Boolean, { description: 'Whether its predictions were uploaded.' })
  external!: boolean;

  @Field(() => Int, { description: 'The finished runs behind these scores.' })
  runs!: number;

  @Field(() => Int, { description: 'How many of them maxSeconds cut short.' })
  runsCutShort!: number;

  @Field(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated!: boolean;

  @Field(() => Scores, { description: "The model's scores on the test data." })
  test!: Scores;

  @Field(() => Baselines, { description: 'The scores of rules that learn nothing, on the same samples.' })
  baselines!: Baselines;
}
