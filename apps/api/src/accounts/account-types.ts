import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { Role } from '../generated/enums.js';

registerEnumType(Role, {
  name: 'Role',
  description: 'A viewer reads. A member also imports, launches and changes their own work. An owner may do anything.',
});

@ObjectType('Person')
export class PersonType {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true, description: 'The first owner has none until they set a password.' })
  email!: string | null;

  @Field(() => Role)
  role!: Role;

  @Field(() => Date)
  createdAt!: Date;
}

@ObjectType({ description: 'An invitation or password-reset link that has not been used.' })
export class Invitation {
  @Field(() => ID)
  id!: string;

  @Field(() => Role)
  role!: Role;

  @Field(() => String, { nullable: true })
  note!: string | null;

  @Field(() => PersonType, { nullable: true, description: 'Whose password it resets. Null invites someone new.' })
  person!: PersonType | null;

  @Field(() => Date)
  expiresAt!: Date;
}

@ObjectType({ description: 'A link that works once. It is shown only now.' })
export class IssuedLink {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: "Without LOBSCOPE_PUBLIC_URL it is a path, to follow the server's address." })
  link!: string;

  @Field(() => Date)
  expiresAt!: Date;
}

@ObjectType({ description: 'It acts as its person, in the role that they have at the time.' })
export class ApiToken {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Date)
  createdAt!: Date;

  @Field(() => Date)
  expiresAt!: Date;

  @Field(() => Date, { nullable: true, description: 'To within a minute.' })
  lastUsedAt!: Date | null;
}

@ObjectType()
export class IssuedToken extends ApiToken {
  @Field(() => String, { description: 'The secret, which is shown only now.' })
  token!: string;
}
