import { DEFAULT_MARKET } from '@lobscope/market/simulation/market';
import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Status } from '../server/status-type.js';
import { Stock } from '../stocks/stock-types.js';
import { ColumnRoleInput } from './column-mapping-types.js';

@InputType({ description: 'The uploads to import, and how to read them.' })
export class ImportInput {
  @Field(() => [ID], {
    nullable: true,
    description:
      'The ids that POST /uploads gave for any mix of books, messages, queues and lists. An import uses them up; a preview does not.',
  })
  uploads?: string[];

  @Field(() => [ID], { nullable: true, description: 'More uploads, which must hold broker queues.' })
  queueUploads?: string[];

  @Field(() => String, {
    nullable: true,
    description: "Names the stock, in place of the file's symbol column or name.",
  })
  symbol?: string;

  @Field(() => String, { nullable: true, description: 'The sector to put the imported stocks in.' })
  sector?: string;

  @Field(() => String, { nullable: true, description: 'The tick size, like "0.01". By default it is inferred.' })
  tick?: string;

  @Field(() => String, { nullable: true, description: "The stock's time zone, like Asia/Shanghai." })
  zone?: string;

  @Field(() => String, { nullable: true, description: 'YYYY-MM-DD: the day of LOBSTER files whose names have none.' })
  date?: string;

  @Field(() => String, { nullable: true, description: '"day-first" or "month-first", for dates like 01/02/2024.' })
  dateOrder?: string;

  @Field(() => String, { nullable: true, description: '"point" or "comma", for numbers like 1,234.' })
  decimalMark?: string;

  @Field(() => String, { nullable: true, description: 'The encoding of text that is not UTF-8, like "gbk" or "big5".' })
  encoding?: string;

  @Field(() => String, { nullable: true, description: 'The name of a saved column mapping.' })
  mapping?: string;

  @Field(() => [ColumnRoleInput], { nullable: true, description: 'What columns hold. These override the mapping.' })
  columns?: ColumnRoleInput[];

  @Field(() => Boolean, { nullable: true, description: 'Keeps the uploads if the import fails or is cancelled.' })
  keepUploads?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description:
      "Replaces stored days that differ, which by default are refused, and lets a list overwrite stocks' sectors.",
  })
  replace?: boolean;
}

@InputType({ description: 'The settings of a simulated market. Equal settings give equal data.' })
export class SimulationInput {
  @Field(() => Int, {
    nullable: true,
    description: `How many stocks it has, up to 100. By default ${DEFAULT_MARKET.stocks}.`,
  })
  stocks?: number;

  @Field(() => Int, {
    nullable: true,
    description: `How many trading days each has, up to 500. By default ${DEFAULT_MARKET.days}.`,
  })
  days?: number;

  @Field(() => Int, {
    nullable: true,
    description: `Snapshots for each stock and day, up to 2,000,000. By default ${DEFAULT_MARKET.ticksPerDay}.`,
  })
  ticksPerDay?: number;

  @Field(() => Float, {
    nullable: true,
    description: `The share of brokers that are informed, from 0 to 0.5. By default ${DEFAULT_MARKET.informed}.`,
  })
  informed?: number;

  @Field(() => Boolean, { nullable: true, description: 'Gives the same books, with identities dealt at random.' })
  exchangeable?: boolean;

  @Field(() => Int, {
    nullable: true,
    description: `What its randomness derives from. It also names the stocks. By default ${DEFAULT_MARKET.seed}.`,
  })
  seed?: number;

  @Field(() => Boolean, { nullable: true, description: 'Replaces a market with this seed and other settings.' })
  replace?: boolean;
}

@ObjectType({ description: 'A stock as an import left it, and what the import did.' })
export class ImportedStock extends Stock {
  @Field(() => String, { description: 'Where the zone came from: option, stored, format, code or default.' })
  zoneSource!: string;

  @Field(() => Int, { description: 'How many days were new.' })
  addedDays!: number;

  @Field(() => Int, { description: 'Days that were already stored with the same content.' })
  unchangedDays!: number;

  @Field(() => Int, { description: 'How many stored days it replaced with other content.' })
  replacedDays!: number;
}

@ObjectType({ description: 'Stores all of its files, or all of a simulated market, or nothing.' })
export class Import {
  @Field(() => ID, { description: 'What `import` and `importUpdated` find it by.' })
  id!: string;

  @Field(() => Status, { description: 'Whether it waits, reads or has ended, and how.' })
  status!: Status;

  @Field(() => [String], { description: 'The names of its uploads. Empty for a simulation.' })
  fileNames!: string[];

  @Field(() => Float, { description: 'The share that has been read or simulated, from 0 to 1.' })
  progress!: number;

  @Field(() => Float, { description: 'How many ticks it has read so far. A whole number.' })
  ticksRead!: number;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'BAD_USER_INPUT for a bad file; CONFLICT where `replace` would help.',
  })
  errorCode!: string | null;

  @Field(() => [ImportedStock], { description: 'What it did to each stock. Empty until it has finished.' })
  stocks!: ImportedStock[];

  @Field(() => Float, { description: 'The books and queues that it stored after putting them in time order.' })
  reorderedTicks!: number;

  @Field(() => Int, { description: 'How many broker numbers its lists named.' })
  brokerNames!: number;

  @Field(() => Int, { description: 'How many stocks its lists gave a sector, whether they are stored or not.' })
  sectors!: number;
}
