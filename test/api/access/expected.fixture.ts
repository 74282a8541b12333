import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from './world.fixture.js';

/** In order of rights. The guest holds a link to the experiment in question, and the stranger one to another. */
export const ACTORS = ['nobody', 'stranger', 'guest', 'viewer', 'member', 'author', 'owner'] as const;
export type Actor = (typeof ACTORS)[number];

/** The first actor who may, or all who may. */
type Allowed = Actor | Actor[];

export const may = (actor: Actor, allowed: Allowed) =>
  Array.isArray(allowed) ? allowed.includes(actor) : ACTORS.indexOf(actor) >= ACTORS.indexOf(allowed);

/** Who may; valid arguments; and how it ends for those who may, unless in success. */
type FieldRow = [Allowed, (string | ((token: string, may: boolean) => Promise<string>))?, string?];
/** The route; who may; the status that they get; and the request's path, if it differs. */
type RouteRow = [string, Allowed, number, string?];

/**
 * What one feature allows: the default export of a file in rules/, which is found by being there. Write it from the
 * docs, and never from the server's tables.
 */
export type Rules = (world: World) => {
  query?: Record<string, FieldRow>;
  subscription?: Record<string, FieldRow>;
  mutation?: Record<string, FieldRow>;
  routes?: RouteRow[];
  /** The names of the types that a guest reaches, and of their fields that a guest may not read. */
  guestTypes?: string;
  closedToGuests?: string;
};

export const exporting = (allowed: Allowed, path: string): RouteRow => {
  return ['GET /exports/:data', allowed, 200, `/exports/${path}`];
};

const FOLDER = join(import.meta.dirname, 'rules');
const FEATURES: { default: Rules }[] = await Promise.all(
  readdirSync(FOLDER)
    .sort()
    .map((file) => import(join(FOLDER, file))),
);

export function expectedOf(world: World) {
  const features = FEATURES.map((feature) => feature.default(world));
  const names = (key: 'guestTypes' | 'closedToGuests') =>
    features.flatMap((feature) => feature[key]?.split(/\s+/) ?? []).sort();
  return {
    fields: (kind: string) => features.flatMap((feature) => Object.entries<FieldRow>(feature[kind] ?? {})),
    routes: features.flatMap(({ routes = [] }) => routes),
    guestTypes: names('guestTypes'),
    closedToGuests: names('closedToGuests'),
  };
}
