import { defineConfig } from 'prisma/config';

// Prisma downloads its native schema engine even to generate a client, unless this names a program. It is never run:
// use `npm run migration`, since `prisma migrate` would do nothing here and report success.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: 'schema' });
