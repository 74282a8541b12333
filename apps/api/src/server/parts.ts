import type { Configuration } from '../configuration.js';
import type { Database } from '../database/database.js';
import type { Changes } from './changes.js';

/** What any service may build on. */
export interface ServerParts {
  readonly configuration: Configuration;
  readonly database: Database;
  readonly changes: Changes;
}
