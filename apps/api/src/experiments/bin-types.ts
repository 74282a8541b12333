import { Field, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Author } from './author-type.js';

@ObjectType({ description: 'An experiment in the bin. Its runs and results show again once it is restored.' })
export class DeletedExperiment {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  study!: string;

  @Field(() => Author, { description: 'Who launched it.' })
  author!: Author;

  @Field(() => Int, { description: 'How many it has.' })
  runs!: number;

  @Field(() => GraphQLISODateTime)
  deletedAt!: Date;

  @Field(() => GraphQLISODateTime, { description: 'It can be restored until then, and is then removed for good.' })
  purgeAt!: Date;
}
