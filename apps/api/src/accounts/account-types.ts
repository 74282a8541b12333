import { Field, ID, ObjectType } from 'type-graphql';
import { Role } from '../generated/enums.js';
import { registerEnum } from '../server/described.js';

registerEnum(Role, 'Role', 'What a person may do.', {
  viewer: 'Reads and exports everything.',
  member: 'Also imports, launches, and changes their own work.',
  owner: 'May do anything, and manages people.',
});

@ObjectType('Person', { description: 'Someone with an account.' })
export class PersonType {
  @Field(() => ID, { description: 'It is also their id as an author.' })
  id!: string;

  @Field(() => String, { description: 'What their work is shown under.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The address that they sign in with. The first owner has none until they set a password.',
  })
  email!: string | null;

  @Field(() => Role, { description: 'What they may do.' })
  role!: Role;

  @Field(() => Date, { description: 'When they joined.' })
  createdAt!: Date;
}

@ObjectType({ description: 'An invitation or password-reset link that has not been used.' })
export class Invitation {
  @Field(() => ID, { description: 'What `revokeInvitation` takes. It opens nothing.' })
  id!: string;

  @Field(() => Role, { description: 'The role of whoever uses it.' })
  role!: Role;

  @Field(() => String, { nullable: true, description: 'Whom it is for.' })
  note!: string | null;

  @Field(() => PersonType, { nullable: true, description: 'Whose password it resets. Null invites someone new.' })
  person!: PersonType | null;

  @Field(() => Date, { description: 'When it stops working.' })
  expiresAt!: Date;
}

@ObjectType({ description: 'A link that works once. It is shown only now.' })
export class IssuedLink {
  @Field(() => ID, { description: 'What `revokeInvitation` takes.' })
  id!: string;

  @Field(() => String, {
    description: "The link to send. Without LOBSCOPE_PUBLIC_URL it is a path, to follow the server's address.",
  })
  link!: string;

  @Field(() => Date, { description: 'When it stops working.' })
  expiresAt!: Date;
}

@ObjectType({ description: 'A credential for scripts. It acts as its person, in the role that they have at the time.' })
export class ApiToken {
  @Field(() => ID, { description: 'What `revokeApiToken` takes. It opens nothing.' })
  id!: string;

  @Field(() => String, { description: 'What its person called it.' })
  name!: string;

  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => Date, { description: 'When it stops working.' })
  expiresAt!: Date;

  @Field(() => Date, {
    nullable: true,
    description: 'When it was last used, to within a minute. Null if it never was.',
  })
  lastUsedAt!: Date | null;
}

@ObjectType({ description: 'A new API token with its secret.' })
export class IssuedToken extends ApiToken {
  @Field(() => String, { description: 'The secret, which is shown only now.' })
  token!: string;
}
