import { Field, GraphQLISODateTime, ID, ObjectType } from 'type-graphql';

@ObjectType({ description: "Opens one experiment's results to whoever holds its token." })
export class ShareLink {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { nullable: true, description: 'Whom it is for. They do not see this.' })
  note!: string | null;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;
}

@ObjectType({ description: 'Only a hash of the token is stored, so it cannot be shown again.' })
export class IssuedShareLink {
  @Field(() => ShareLink)
  link!: ShareLink;

  @Field(() => String, { description: 'A bearer token.' })
  token!: string;

  @Field(() => String, { description: 'Of the page that shows the results, with the token.' })
  path!: string;

  @Field(() => String, { nullable: true, description: 'The path at LOBSCOPE_PUBLIC_URL, if that is set.' })
  url?: string;
}
