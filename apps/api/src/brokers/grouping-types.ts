import { Field, InputType, Int, ObjectType } from 'type-graphql';

const MEMBERS = 'Broker numbers, ranges like 4100-4109 and firm names, apart by lines, commas, semicolons or tabs.';

@InputType({ description: 'One group of brokers, as it is typed or pasted.' })
export class BrokerGroupInput {
  @Field(() => String, { description: 'Like Retail.' })
  name!: string;

  @Field(() => String, { description: MEMBERS })
  members!: string;
}

@ObjectType({ description: 'Brokers that a user treats as one.' })
export class BrokerGroup {
  @Field(() => String, { description: 'Like Retail.' })
  name!: string;

  @Field(() => String, { description: `As they were given. ${MEMBERS}` })
  members!: string;

  @Field(() => [Int], { description: 'The numbers that the members stood for when it was saved, ascending.' })
  brokers!: number[];
}

@ObjectType({ description: 'Brokers sorted into groups. No broker is in two, and some may be in none.' })
export class BrokerGrouping {
  @Field(() => String, { description: 'What it is stored under. Letter case does not count.' })
  name!: string;

  @Field(() => [BrokerGroup], { description: 'In the order given.' })
  groups!: BrokerGroup[];
}
