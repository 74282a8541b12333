import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';
import { Estimate } from '../reports/estimate-type.js';
import { Status } from '../server/status-type.js';
import { USUAL_FALSE_DISCOVERY_RATE } from './attribution-plan.js';

@ObjectType({ description: "An experiment's finished runs of one model that reads identities, at one horizon." })
export class AttributableRuns {
  @Field(() => String, { description: 'Like broker-id.' })
  model!: string;

  @Field(() => Int, { description: 'k, in ticks.' })
  horizon!: number;

  @Field(() => Int, { description: 'How many have finished, over all stocks and seeds.' })
  runs!: number;
}

@ArgsType()
export class AttributionArgs {
  @Field(() => ID, { description: 'The experiment whose finished runs are pooled.' })
  experimentId!: string;

  @Field(() => String, { nullable: true, description: "By default, the experiment's first that reads identities." })
  model?: string;

  @Field(() => Int, { nullable: true, description: "k, in ticks. By default, the experiment's first." })
  horizon?: number;

  @Field(() => [String], { nullable: true, description: 'Symbols, all of one market. By default, all of its stocks.' })
  stocks?: string[];

  @Field(() => String, { nullable: true, description: 'The name of a saved grouping, whose groups are each masked.' })
  grouping?: string;

  @Field(() => Float, {
    nullable: true,
    description: `The share of flags that may be false, up to 0.5. By default ${USUAL_FALSE_DISCOVERY_RATE}.`,
  })
  falseDiscoveryRate?: number;

  @Field(() => String, { nullable: true, description: 'What to score on. By default, the best that works.' })
  backend?: string;
}

@ObjectType({ description: 'What it costs the model to have a broker, a firm or a group masked.' })
export class MaskingEffect {
  @Field(() => Int, { description: 'From 1, by its rise. Groups keep their own order.' })
  rank!: number;

  @Field(() => String, { nullable: true, description: "The firm's or group's. Null for a broker that no list names." })
  name!: string | null;

  @Field(() => [Int], { description: 'Those of its broker numbers that a model knew and the test samples showed.' })
  brokers!: readonly number[];

  @Field(() => Float, { description: 'The slots of the queues that it filled, summed over test samples and runs.' })
  appearances!: number;

  @Field(() => Float, { description: 'Its appearances, as a fraction of all the filled slots.' })
  share!: number;

  @Field(() => Estimate, {
    description: 'The rise in test log loss, in bits a sample. Exact for a group; from gradients for a broker or firm.',
  })
  rise!: Estimate;

  @Field(() => Float, { nullable: true, description: 'The rise in all, over its appearances. Null if it has none.' })
  bitsPerAppearance!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "One-sided, against its identity doing as well on anyone's orders. Null with under 10 blocks.",
  })
  pValue!: number | null;

  @Field(() => Float, { nullable: true, description: 'The lowest false-discovery rate at which it is flagged.' })
  qValue!: number | null;

  @Field(() => Boolean, { description: "Whether its q-value is within the attribution's false-discovery rate." })
  flagged!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: "The simulator's truth: how many of its brokers are informed. Null on real stocks.",
  })
  trulyInformed!: number | null;

  @Field(() => Float, { nullable: true, description: "The first principal component of a broker's embeddings." })
  x?: number;

  @Field(() => Float, { nullable: true, description: 'The second. Both are null for a firm or group.' })
  y?: number;
}

@ObjectType({ description: 'What masking one group costs less what masking another does, with paired intervals.' })
export class GroupDifference {
  @Field(() => String, { description: "The first group's name." })
  group!: string;

  @Field(() => String, { description: 'The name of the group that it is held against.' })
  reference!: string;

  @Field(() => Estimate, { description: 'The difference of their rises, in bits a sample.' })
  rise!: Estimate;

  @Field(() => Estimate, { description: 'The same for each appearance, which gives a group nothing for being busier.' })
  bitsPerAppearance!: Estimate;
}

@ObjectType({ description: 'What a finished attribution found.' })
export class AttributionResult {
  @Field(() => String, { description: 'The answer in a sentence or two.' })
  summary!: string;

  @Field(() => [String], { description: 'What a reader must know of the method and its limits.' })
  notes!: string[];

  @Field(() => Int, { description: 'The days or blocks of test samples that the intervals and tests rest on.' })
  blocks!: number;

  @Field(() => Estimate, { description: 'The exact rise with every broker masked, in bits a sample.' })
  everyone!: Estimate;

  @Field(() => [Float], { description: "The fraction of the embeddings' variance along each axis of the map." })
  mapShares!: readonly number[];

  @Field(() => Int, { description: 'How many brokers are ranked.' })
  brokerCount!: number;

  @Field(() => Int, { description: 'How many firms are ranked: none without a list of brokers, or in a simulation.' })
  firmCount!: number;

  @Field(() => [MaskingEffect], { description: "One for each of the grouping's groups." })
  groups!: MaskingEffect[];

  @Field(() => [GroupDifference], { description: 'One for each pair of groups that appeared.' })
  groupDifferences!: readonly GroupDifference[];

  allBrokers!: MaskingEffect[];
  allFirms!: MaskingEffect[];
}

@ObjectType({ description: 'Which brokers matter to the runs of one model and horizon, pooled over stocks and seeds.' })
export class Attribution {
  @Field(() => ID, { description: 'For asking about it, cancelling it or exporting it.' })
  id!: string;

  @Field(() => ID, { description: 'The experiment that has the runs.' })
  experimentId!: string;

  @Field(() => String, { description: 'What that experiment is called now.' })
  experimentName!: string;

  @Field(() => Author, { description: 'Who launched it.' })
  author!: Author;

  @Field(() => Date, { description: 'When it was launched.' })
  createdAt!: Date;

  @Field(() => Status, { description: 'Whether it waits, runs or has ended.' })
  status!: Status;

  @Field(() => Float, { description: 'The share that is done, from 0 to 1.' })
  progress!: number;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => String, { nullable: true, description: 'The release that worked on it. Null until it starts.' })
  version!: string | null;

  @Field(() => String, { description: 'Like broker-id.' })
  model!: string;

  @Field(() => Int, { description: 'k, in ticks.' })
  horizon!: number;

  @Field(() => [String], { description: 'The symbols that are pooled.' })
  stocks!: string[];

  @Field(() => Int, { description: 'How many runs are pooled: those that had finished at its launch.' })
  runs!: number;

  @Field(() => Int, { description: 'How many of them have been masked.' })
  doneRuns!: number;

  @Field(() => Boolean, { description: 'Whether its stocks come from the simulator.' })
  simulated!: boolean;

  @Field(() => Boolean, { description: 'Whether a time limit stopped the training of any of the runs.' })
  cutShort!: boolean;

  @Field(() => Float, { description: 'The share of flags that may be false, in each list.' })
  falseDiscoveryRate!: number;

  @Field(() => String, { nullable: true, description: 'The name of the grouping that it was launched with.' })
  grouping!: string | null;
}
