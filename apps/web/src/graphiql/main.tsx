import 'graphiql/style.css';
import './page.css';
import { createRoot } from 'react-dom/client';
import { authRequest } from '@/session/auth-request';
import type { Session } from '@/session/session';
import { Workbench } from './workbench';

globalThis.MonacoEnvironment = {
  getWorker(_id, label) {
    const name = label === 'json' || label === 'graphql' ? label : 'editor';
    return new Worker(`/graphiql/${name}-worker.js`, { type: 'module' });
  },
};

const obstacle = await authRequest<Session>('session').then(
  ({ person }) => (person ? undefined : 'GraphiQL acts as whoever is signed in, and nobody is.'),
  (error: Error) => error.message,
);

createRoot(document.getElementById('root')!).render(
  obstacle ? (
    <main className="entrance">
      <h1>The lobscope API</h1>
      <p>{obstacle}</p>
      <a href="/">Sign in on the dashboard</a>
    </main>
  ) : (
    <Workbench />
  ),
);
