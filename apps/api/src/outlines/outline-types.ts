import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'One of the stocks that an experiment was launched on.' })
export class LaunchedStock {
  @Field(() => String, { description: 'The code that it trades under.' })
  symbol!: string;

  @Field(() => String, { nullable: true, description: 'Its present sector, if it has one.' })
  sector!: string | null;

  @Field(() => Boolean, { description: 'Whether its data is simulated.' })
  simulated!: boolean;
}
