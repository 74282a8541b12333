const ROUTES = ['graphql', 'auth', 'uploads', 'exports', 'downloads', 'backups', 'metrics', 'healthz', 'readyz'];
const METHODS = ['GET', 'HEAD', 'POST'];

export type RequestLabels = Record<'method' | 'route' | 'status', string>;

/** From short lists, since a path may hold a ticket, and each new label would be a series for ever. */
export function requestLabels(method: string, path: string, status: number | undefined): RequestLabels {
  const first = path.split('/', 2)[1]?.toLowerCase();
  return {
    method: METHODS.includes(method) ? method : 'other',
    route: ROUTES.includes(first) ? `/${first}` : 'dashboard',
    status: String(status ?? 'aborted'),
  };
}
