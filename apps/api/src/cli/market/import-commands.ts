import { DATE_ORDERS, DECIMAL_MARKS } from '@lobscope/market/importing/types';
import { Option, type Command } from 'commander';
import { lazily } from '../lazily.js';
import { collect, jsonOption } from '../options.js';
import { addMappingsCommand, parseColumn } from './import-mappings.js';

export function addImportCommands(program: Command): void {
  program
    .command('import')
    .description('store books, order events, broker queues, and lists of brokers or sectors')
    .argument('[file...]', 'files, archives or folders; each file is recognised by its content')
    .option('--queues <file>', 'a file that must hold broker queues (repeatable)', collect)
    .option('--symbol <symbol>', "the stock (default: the file's symbol column, else its name)")
    .option('--sector <sector>', 'the sector that comparisons group it in')
    .option('--tick <size>', 'the tick size (default: inferred from the prices)')
    .option('--zone <zone>', "the stock's time zone, like Asia/Shanghai")
    .option('--date <date>', 'the day of LOBSTER files whose names have none, like 2012-06-21')
    .addOption(new Option('--date-order <order>', 'how to read dates like 01/02/2024').choices(DATE_ORDERS))
    .addOption(new Option('--decimal-mark <mark>', 'how to read numbers like 1,234').choices(DECIMAL_MARKS))
    .option('--encoding <name>', 'the encoding of text that is not UTF-8, like gbk or big5')
    .option('--column <name=role>', 'what a column holds, like "Best offer=ask_price_1" (repeatable)', parseColumn)
    .option('--mapping <name>', 'use a saved mapping of columns')
    .option('--save-mapping <name>', 'save the mapping of columns, if the files can be read with it')
    .option('--replace', "overwrite stored days that differ, and stocks' sectors from a list")
    .option('--dry-run', 'show how the start of each file is read, and import nothing')
    .addOption(jsonOption)
    .action(lazily(() => import('./import-command.js'), 'importCommand'));
  addMappingsCommand(program);
}
