import { Field, Float, Int, ObjectType } from 'type-graphql';
import { BrokerQueue } from '../brokers/broker-types.js';
import { TickSource } from '../generated/enums.js';
import { Snapshot } from '../stocks/stock-types.js';
import { ColumnMapping } from './column-mapping-types.js';

@ObjectType({ description: 'One column of a table, as an import would read it.' })
export class PreviewedColumn {
  @Field(() => String, { description: 'As the file spells it.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The usual name for what it is read as. Null if it is not read.',
  })
  role?: string;
}

@ObjectType({ description: 'An upload, or a member of an archive, as an import would read it.' })
export class PreviewedFile {
  @Field(() => String, { description: 'The name that it was uploaded under, or has in its archive.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'The name of its format. Null where it was not recognised.' })
  format?: string;

  @Field(() => [String], {
    description: 'What it holds: books, queues, messages and untimedBooks (of LOBSTER), brokerNames or sectors.',
  })
  kinds!: readonly string[];

  @Field(() => [PreviewedColumn], { description: 'Its columns, in order. Empty unless it is a table.' })
  columns!: readonly PreviewedColumn[];

  @Field(() => Boolean, { description: 'Whether it was read to its end.' })
  whole!: boolean;

  @Field(() => String, { nullable: true, description: 'Why an import would refuse it.' })
  fault?: string;
}

@ObjectType({ description: 'A stock as an import would store it.' })
export class PreviewedStock {
  @Field(() => String, { description: 'The symbol that it would be stored under.' })
  symbol!: string;

  @Field(() => Boolean, { description: 'Whether the import would add to a stored stock.' })
  stored!: boolean;

  @Field(() => String, { description: 'The time zone that its times would be read in.' })
  zone!: string;

  @Field(() => String, { description: 'Where the zone came from: option, stored, format, code or default.' })
  zoneSource!: string;

  @Field(() => Float, {
    nullable: true,
    description: 'The tick size, in the currency of its prices. Null where the prices that were read never differ.',
  })
  tick?: number;

  @Field(() => TickSource, { nullable: true, description: 'Where the tick size comes from. Null where there is none.' })
  tickSource?: TickSource;

  @Field(() => Int, { nullable: true, description: 'The depth of its first books, in price levels a side.' })
  levels?: number;

  @Field(() => [Snapshot], { description: 'Its first 5 books, to 10 levels.' })
  books!: Snapshot[];

  @Field(() => [BrokerQueue], { description: 'Its first 5 broker queues, without broker names.' })
  queues!: BrokerQueue[];
}

@ObjectType({ description: 'What an import would do, as far as the start of its files shows.' })
export class ImportPreview {
  @Field(() => [PreviewedFile], { description: 'The files that were looked at.' })
  files!: PreviewedFile[];

  @Field(() => [PreviewedStock], { description: 'The stocks that were found in them.' })
  stocks!: PreviewedStock[];

  @Field(() => Boolean, {
    description:
      'Whether every row was read. If not, later rows may hold more stocks or faults, or change a tick size.',
  })
  whole!: boolean;

  @Field(() => Int, { description: 'Files that were not looked at, as there are so many.' })
  omittedFiles!: number;

  @Field(() => Int, { description: 'Stocks that were found but are not listed.' })
  omittedStocks!: number;

  @Field(() => [String], {
    description: "Why an import would be refused: the files' faults, and those of no one file.",
  })
  faults!: string[];

  @Field(() => [String], { description: 'What a column of these files can be mapped to.' })
  roles!: string[];

  @Field(() => [ColumnMapping], { description: 'The saved mappings whose columns are all in these files.' })
  fittingMappings!: ColumnMapping[];
}
