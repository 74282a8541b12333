import { Field, InputType, ObjectType } from 'type-graphql';

const NAME = { description: 'As the file spells it.' };
const ROLE = { description: 'The usual name for what it holds, like time or ask_price_1; or ignore.' };

@InputType({ description: 'Says what one column of a file holds.' })
export class ColumnRoleInput {
  @Field(() => String, NAME)
  name!: string;

  @Field(() => String, ROLE)
  role!: string;
}

@ObjectType({ description: 'What one column of a file holds.' })
export class ColumnRole {
  @Field(() => String, NAME)
  name!: string;

  @Field(() => String, ROLE)
  role!: string;
}

@ObjectType({ description: 'What the columns of one kind of file hold, saved for later imports.' })
export class ColumnMapping {
  @Field(() => String, { description: "What an import's `mapping` names it by." })
  name!: string;

  @Field(() => [ColumnRole], { description: 'The columns that it gives a role.' })
  columns!: ColumnRole[];
}
