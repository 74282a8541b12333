import { Field, ID, ObjectType } from 'type-graphql';

@ObjectType({ description: 'Who launched or wrote something. They may have left since.' })
export class Author {
  @Field(() => ID, { description: "The person's id." })
  id!: string;

  @Field(() => String, { description: 'The name that they have now, or had when they left.' })
  name!: string;
}
