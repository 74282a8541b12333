import { Field, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Author } from './author-type.js';

@ObjectType({ description: 'An experiment in the bin. Its runs and results show again once it is restored.' })
export class DeletedExperiment {
  @Field(() => ID, { description: 'What `restoreExperiment` takes.' })
  id!: string;

  @Field(() => String, { description: 'The name that it had.' })
  name!: string;

  @Field(() => String, { description: 'The kind of experiment: "price" or "spoofing".' })
  study!: string;

  @Field(() => Author, { description: 'Who launched it.' })
  author!: Author;

  @Field(() => Int, { description: 'How many runs it has.' })
  runs!: number;

  @Field(() => GraphQLISODateTime, { description: 'When it was put in the bin.' })
  deletedAt!: Date;

  @Field(() => GraphQLISODateTime, { description: 'It can be restored until then, and is then removed for good.' })
  purgeAt!: Date;
}
