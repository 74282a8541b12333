import { globSync, readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type * as Engine from '@prisma/schema-engine-wasm';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { readFile } from 'node:fs/promises';
import { PrismaPGlite } from 'pglite-prisma-adapter';

/** Node's types leave this global to the DOM's. */
declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

interface Glue {
  __wbg_set_wasm(exports: unknown): void;
  SchemaEngine: typeof Engine.SchemaEngine;
}

/** The package's entry imports its .wasm file as a module, which only bundlers can do. */
async function loadEngine(): Promise<typeof Engine.SchemaEngine> {
  const wasm = await readFile(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
  const imports = { './schema_engine_bg.js': glue };
  const { instance } = await WebAssembly.instantiate(wasm, imports);
  (glue as unknown as Glue).__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return (glue as unknown as Glue).SchemaEngine;
}

let loading: Promise<typeof Engine.SchemaEngine> | undefined;

/** The SQL that takes a database from the migrations to the schema, or nothing where they agree. */
export async function missingMigration(
  schema: string,
  migrations: readonly { name: string; sql: string }[],
): Promise<string | undefined> {
  const SchemaEngine = await (loading ??= loadEngine());
  await using database = new PGlite();
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
  const engine = await SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => undefined, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: 'migrations',
      baseDir: 'migrations',
      lockfile: { path: 'migration_lock.toml', content: 'provider = "postgresql"' },
      shadowDbInitScript: '',
      migrationDirectories: migrations.map(({ name, sql }) => ({
        path: name,
        migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: sql } },
      })),
    },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? undefined : (stdout ?? '');
}

export function readSchema(): string {
  const files = globSync(`${import.meta.dirname}/schema/*.prisma`).sort();
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}
