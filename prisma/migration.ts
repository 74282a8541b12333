import { MIGRATIONS_FOLDER, readMigrations } from '@lobscope/api/database/migrations';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { missingMigration, readSchema } from './schema-diff.js';

// With a name, writes the next migration. Without one, fails if the schema needs one.
const [name] = process.argv.slice(2);
const schema = readSchema();
const migrations = await readMigrations();
const sql = await missingMigration(schema, migrations);

if (sql === undefined) {
  console.log('The migrations match the schema.');
} else if (name) {
  const folder = join(MIGRATIONS_FOLDER, `${String(migrations.length + 1).padStart(4, '0')}_${name}`);
  await mkdir(folder);
  await writeFile(join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${folder}`);
} else {
  console.error(`The schema has changes with no migration. Run: npm run migration -- NAME\n\n${sql}`);
  process.exitCode = 1;
}
