import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { routes } from '@/routes';
import { Failure } from '@/ui/failure';

const StartDemo = graphql(`
  mutation StartDemo {
    startDemo {
      id
    }
  }
`);

export function DemoButton({ primary }: { primary: boolean }): ReactNode {
  const router = useRouter();
  const [{ data: started, error, fetching }, startDemo] = useMutation(StartDemo);
  const busy = fetching || Boolean(started);

  async function start(): Promise<void> {
    const { data } = await startDemo({});
    if (data) router.push(routes.experiment(data.startDemo.id));
  }

  return (
    <>
      <button className={primary ? 'primary' : undefined} disabled={busy} onClick={() => void start()}>
        {busy ? 'Simulating a market…' : 'Run the demo'}
      </button>
      <Failure title="The demo did not start" error={error} />
    </>
  );
}
