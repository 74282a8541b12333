import { Field, GraphQLISODateTime, ID, ObjectType } from 'type-graphql';

@ObjectType({ description: "Opens one experiment's results to whoever holds its token." })
export class ShareLink {
  @Field(() => ID, { description: 'What `revokeShareLink` takes. It opens nothing.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Whom it is for. They do not see this.' })
  note!: string | null;

  @Field(() => GraphQLISODateTime, { description: 'When it was made.' })
  createdAt!: Date;
}

@ObjectType({
  description: 'A new share link with its token. Only a hash of that is stored, so it cannot be shown again.',
})
export class IssuedShareLink {
  @Field(() => ShareLink, { description: 'The link, as `shareLinks` lists it.' })
  link!: ShareLink;

  @Field(() => String, { description: "A bearer token that reads this experiment's results." })
  token!: string;

  @Field(() => String, { description: 'Of the page that shows the results, with the token.' })
  path!: string;

  @Field(() => String, { nullable: true, description: 'The path at LOBSCOPE_PUBLIC_URL, if that is set.' })
  url?: string;
}
