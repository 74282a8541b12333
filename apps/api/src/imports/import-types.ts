import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Status } from '../generated/enums.js';
import '../server/shared-types.js';
import { Stock } from '../stocks/stock-types.js';

@InputType()
export class ImportInput {
  @Field(() => [ID], { description: 'The ids that POST /uploads gave for the files. An import uses them up.' })
  uploads!: string[];

  @Field(() => String, {
    nullable: true,
    description: "Names the stock, in place of the file's symbol column or name.",
  })
  symbol?: string;

  @Field(() => String, { nullable: true })
  sector?: string;

  @Field(() => String, { nullable: true, description: 'The tick size, like "0.01". By default it is inferred.' })
  tick?: string;

  @Field(() => String, { nullable: true, description: "The stock's time zone, like Asia/Shanghai." })
  zone?: string;

  @Field(() => String, { nullable: true, description: '"day-first" or "month-first", for dates like 01/02/2024.' })
  dateOrder?: string;

  @Field(() => String, { nullable: true, description: '"point" or "comma", for numbers like 1,234.' })
  decimalMark?: string;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Replaces stored days that differ. By default they are refused.',
  })
  replace?: boolean;
}

@ObjectType({ description: 'A stock as an import left it, and what the import did.' })
export class ImportedStock extends Stock {
  @Field(() => String, { description: 'Where the zone came from: option, stored, format, code or default.' })
  zoneSource!: string;

  @Field(() => Int)
  addedDays!: number;

  @Field(() => Int, { description: 'Days that were already stored with the same content.' })
  unchangedDays!: number;

  @Field(() => Int)
  replacedDays!: number;
}

@ObjectType({ description: 'Stores all of its files or nothing.' })
export class Import {
  @Field(() => ID)
  id!: string;

  @Field(() => Status)
  status!: Status;

  @Field(() => [String])
  fileNames!: string[];

  @Field(() => Float, { description: 'The share of its bytes that has been read, from 0 to 1.' })
  progress!: number;

  @Field(() => Float)
  ticksRead!: number;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'BAD_USER_INPUT for a bad file; CONFLICT where `replace` would help.',
  })
  errorCode!: string | null;

  @Field(() => [ImportedStock], { description: 'Empty until it has finished.' })
  stocks!: ImportedStock[];
}
