import { Field, Float, ID, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'An alert in which a broker is a lead.' })
export class AlertMention {
  @Field(() => ID, { description: 'What `alert` finds it by.' })
  id!: string;

  @Field(() => Int, { description: "Its place among its scan's alerts, from 1." })
  rank!: number;
}

@ObjectType({
  description: "A broker whose entries came and went in two or more of a scan's alerts. It is a lead, not a finding.",
})
export class RecurringBroker {
  @Field(() => Int, { description: 'Its place by the strength of the evidence, from 1.' })
  rank!: number;

  @Field(() => Int, { description: "The broker's number. 0 stands for all undisclosed brokers." })
  broker!: number;

  @Field(() => String, { nullable: true, description: 'Null where no list names it, and for a simulated broker.' })
  name!: string | null;

  @Field(() => Boolean, { description: 'Whether it is of a simulated market, whose numbers are its own.' })
  simulated!: boolean;

  @Field(() => [String], { description: 'The symbols of the stocks in whose alerts it moved, the most telling first.' })
  stocks!: string[];

  @Field(() => Int, { description: 'In how many alerts it moved. Of alerts that share moves, only the first counts.' })
  alerts!: number;

  @Field(() => Int, { description: 'In how many of those it is the first lead.' })
  listedFirst!: number;

  @Field(() => Int, { description: 'How many moves it made in them.' })
  moves!: number;

  @Field(() => Float, { description: 'How many it would make on average, had the alerts fallen at random.' })
  expectedMoves!: number;

  @Field(() => Float, { description: 'The lowest false-discovery rate at which it would be said to recur, up to 1.' })
  qValue!: number;

  @Field(() => Boolean, { description: 'Whether it recurs more than its activity explains, at `falseDiscoveryRate`.' })
  recurs!: boolean;

  @Field(() => [AlertMention], { description: 'Up to five alerts in which it is strongest, the strongest first.' })
  strongestAlerts!: AlertMention[];
}

@ObjectType({ description: "Which brokers recur across a scan's alerts." })
export class ScanLeads {
  all!: RecurringBroker[];

  @Field(() => Boolean, {
    description: 'True, with no brokers, until the scan has ended and its queues have been read. Ask again.',
  })
  pending!: boolean;

  @Field(() => Int, { description: 'How many stock-days have both alerts and queues.' })
  days!: number;

  @Field(() => Int, { description: 'How many of them have been read.' })
  readDays!: number;

  @Field(() => Int, { description: 'How many alerts those days have.' })
  alerts!: number;

  @Field(() => [String], { description: 'Which other alerts are left out, and why.' })
  absences!: string[];

  @Field(() => Int, { description: 'How many brokers were tested: all who moved at about the time of an alert.' })
  testedBrokers!: number;

  @Field(() => Float, {
    description: 'Of the brokers said to recur, the most that chance alone should put there on average, as a share.',
  })
  falseDiscoveryRate!: number;
}
