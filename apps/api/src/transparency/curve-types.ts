import { Field, Int, ObjectType } from 'type-graphql';
import { GroupFigures } from '../experiments/experiment-types.js';
import { Estimate } from '../reports/estimate-type.js';

@ObjectType({ description: 'One degree of disclosure, and how well prices can be predicted from it.' })
export class TransparencyStep {
  @Field(() => String, { description: 'Its name, like "5 levels", which its runs have as their model.' })
  model!: string;

  @Field(() => String, { description: 'All that it sees.' })
  description!: string;

  @Field(() => String, { nullable: true, description: 'The step that it adds to. The first has none.' })
  reference!: string | null;

  @Field(() => Estimate, { description: 'Macro F1 on the test samples.' })
  f1!: Estimate;

  @Field(() => Estimate, {
    description: "How far its log loss is below that of the training data's class shares, in bits a tick.",
  })
  bits!: Estimate;
}

@ObjectType({ description: 'What one step adds to an earlier one, with paired intervals.' })
export class TransparencyGain {
  @Field(() => String, { description: 'The step that discloses more.' })
  model!: string;

  @Field(() => String, { description: 'The step that it is held against.' })
  reference!: string;

  @Field(() => Estimate, { description: 'The rise in macro F1.' })
  f1!: Estimate;

  @Field(() => Estimate, { description: 'The fall in log loss, in bits a tick.' })
  bits!: Estimate;
}

@ObjectType({
  description:
    "Predictability at each degree of disclosure: the mean over those of a group's stocks that have the same steps.",
})
export class TransparencyCurve extends GroupFigures {
  @Field(() => Boolean, { description: 'Whether any of the stocks is simulated.' })
  simulated!: boolean;

  @Field(() => Int, { description: 'The fewest seeds that any of the stocks has.' })
  seeds!: number;

  @Field(() => Boolean, { description: 'Whether maxSeconds cut short any of the runs behind it.' })
  cutShort!: boolean;

  @Field(() => Estimate, { description: "The momentum rule's macro F1, on the same samples." })
  momentumF1!: Estimate;

  @Field(() => [TransparencyStep], { description: 'From the least disclosure to the most, and then the delays.' })
  steps!: TransparencyStep[];

  @Field(() => [TransparencyGain], {
    description: 'Each step over the one before; then full identities, and each delay, over anonymous queues.',
  })
  gains!: TransparencyGain[];
}
