import { Field, ID, ObjectType } from 'type-graphql';

@ObjectType({ description: 'Who launched something. They may have left since.' })
export class Author {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;
}
