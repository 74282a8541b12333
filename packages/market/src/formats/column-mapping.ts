import { InputError } from '../errors.js';
import { MAX_LEVELS } from '../importing/limits.js';
import type { ImportOptions } from '../importing/types.js';
import { cleanCell } from '../tables/cells.js';
import { keyOf, namesUtc } from '../tables/column-names.js';
import { quote } from '../wording.js';
import { levelColumnNames, parseLevelName } from './level-columns.js';

const IGNORE = 'ignore';

/** No format knows this name, and a blank one would be taken for an index. */
export const UNREAD_NAME = '(ignored)';

const PLAIN_ROLES = (
  'time date symbol side level price size ask_price ask_size bid_price bid_size broker_id position bid_broker_id ' +
  'bid_position ask_broker_id ask_position name sector type order_id'
).split(' ');

/** What a column can be mapped to, for books of up to `levels`. */
export function columnRoles(levels: number): string[] {
  return [IGNORE, ...PLAIN_ROLES, ...levelColumnNames(Math.min(levels, MAX_LEVELS))];
}

function isRole(role: string): boolean {
  const level = /^(?:ask|bid)_(?:price|size)_([1-9]\d*)$/.exec(role)?.[1];
  return level ? Number(level) <= MAX_LEVELS : role === IGNORE || PLAIN_ROLES.includes(role);
}

const folded = (name: string): string => cleanCell(name).toLowerCase().replace(/\s+/g, ' ');

/** A user's word on what columns hold. Formats go by names, so it is applied by renaming. */
export class ColumnMapping {
  private readonly roles = new Map<string, string>();

  constructor(private readonly columns: NonNullable<ImportOptions['columns']> = {}) {
    for (const [name, given] of Object.entries(columns)) {
      const role = folded(given);
      if (!isRole(role)) {
        throw new InputError(
          `The column ${quote(name)} is mapped to ${quote(given)}, which is not a role. Choose from ` +
            `${columnRoles(1).join(', ')}, and the same for deeper levels.`,
        );
      }
      if ((this.roles.get(folded(name)) ?? role) !== role) {
        throw new InputError(`The column ${quote(name)} is mapped to two roles. Keep one.`);
      }
      this.roles.set(folded(name), role);
    }
  }

  /** Refuses a name that is in none of an import's tables, since the column that was meant would be misread. */
  checkNames(names: Iterable<string>): void {
    const known = new Set(Array.from(names, (name) => folded(name)));
    const stray = Object.keys(this.columns).find((name) => !known.has(folded(name)));
    if (stray === undefined) return;
    throw new InputError(`The mapping names a column ${quote(stray)}, which no file has. Correct it or leave it out.`);
  }

  /** By column. */
  rolesIn(names: readonly string[]): Map<number, string> {
    const roles = new Map<number, string>();
    if (this.roles.size === 0) return roles;
    for (const [column, name] of names.entries()) {
      // Blank names after the first are padding.
      const role = name === '' && column > 0 ? undefined : this.roles.get(folded(name));
      if (role) roles.set(column, role);
    }
    return roles;
  }
}

/** Roles count levels from 1, and a header may count them from 0. */
function nameInHeader(role: string, countsFromZero: boolean): string {
  return countsFromZero ? role.replace(/\d+$/, (level) => String(Number(level) - 1)) : role;
}

function meaningOf(name: string): string {
  const levelName = parseLevelName(name);
  return levelName ? `${levelName.place} ${levelName.level}` : keyOf(name);
}

/**
 * Renames each column in `roles`. Where `usualRoles` has its role, it takes that column's name, so that a vendor's
 * format still knows its header. Any other column with such a name is left unread.
 */
export function mappedHeader(
  names: readonly string[],
  roles: ReadonlyMap<number, string>,
  usualRoles: ReadonlyMap<number, string>,
): string[] {
  const usualNames = new Map(Array.from(usualRoles, ([column, role]) => [role, names[column]]));
  const countsFromZero = names.some(
    (name, column) => roles.get(column) !== IGNORE && parseLevelName(name)?.level === 0,
  );
  const renamed = new Map<number, string>();
  const holders = new Map<string, number>();
  for (const [column, role] of roles) {
    const rival = holders.get(role);
    if (rival !== undefined) {
      throw new InputError(
        `The columns ${quote(names[rival])} and ${quote(names[column])} are both mapped to ${role}. Keep one.`,
      );
    }
    if (role !== IGNORE) holders.set(role, column);
    let name = role === IGNORE ? UNREAD_NAME : usualNames.get(role) || nameInHeader(role, countsFromZero);
    // A time's name may say which clock it is on.
    if (role === 'time' && namesUtc(name) !== namesUtc(names[column])) name = namesUtc(name) ? 'time' : 'time_utc';
    renamed.set(column, name);
  }
  const taken = new Set(Array.from(holders.values(), (column) => meaningOf(renamed.get(column) ?? '')));
  return names.map((name, column) => renamed.get(column) ?? (taken.has(meaningOf(name)) ? UNREAD_NAME : name));
}
