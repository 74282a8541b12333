import { Field, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';

@ObjectType({ description: 'A remark on an experiment.' })
export class Comment {
  @Field(() => ID, { description: 'What `editComment` and `deleteComment` take.' })
  id!: string;

  @Field(() => Author, { description: 'Who wrote it.' })
  author!: Author;

  @Field(() => String, { description: 'Plain text, with its line breaks.' })
  text!: string;

  @Field(() => GraphQLISODateTime, { description: 'When it was written.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it was last edited. Null if it never was.' })
  editedAt!: Date | null;
}

@ObjectType({ description: 'A tag that is in use.' })
export class Tag {
  @Field(() => String, { description: 'In lower case.' })
  name!: string;

  @Field(() => Int, { description: 'How many experiments have it, apart from those in the bin.' })
  experiments!: number;
}
