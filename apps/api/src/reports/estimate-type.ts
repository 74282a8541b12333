import { Field, Float, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A figure with its 95% interval, which is null where there is too little data.' })
export class Estimate {
  @Field(() => Float, { nullable: true, description: 'Null where it would divide by zero.' })
  value!: number | null;

  @Field(() => Float, { nullable: true, description: 'The lower end of its interval.' })
  low!: number | null;

  @Field(() => Float, { nullable: true, description: 'The upper end of its interval.' })
  high!: number | null;
}
