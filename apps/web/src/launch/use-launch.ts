import { useRouter } from 'next/navigation';
import { useMutation } from 'urql';
import { errorMessage, hasCode, isOutage } from '@/api/errors';
import { routes } from '@/routes';
import { LaunchExperiment, type Launch } from './studies';

const STORAGE_KEY = 'lobscope.launch';

/** The same launch keeps its key until it is known to have been made, even if the page is loaded again. */
function keyFor(launch: Launch): string {
  const asked = JSON.stringify(launch);
  const last = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as { asked: string; key: string } | null;
  if (last?.asked === asked) return last.key;
  // `randomUUID` exists only over TLS or on this machine.
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ asked, key }));
  return key;
}

interface Launching {
  readonly send: () => Promise<void>;
  readonly isSent: boolean;
  /** Why this very launch failed. */
  readonly refusal?: string;
  /** Whether it may have been made all the same. */
  readonly isInDoubt: boolean;
}

/** Launches once however often it is sent, and goes to the experiment. */
export function useLaunch(launch: Launch): Launching {
  const router = useRouter();
  const [{ data: launched, error, fetching, operation }, mutate] = useMutation(LaunchExperiment);

  async function send(): Promise<void> {
    const { data, error } = await mutate({ ...launch, idempotencyKey: keyFor(launch) });
    // A conflict says that the key's experiment has been deleted.
    if (data || hasCode(error, 'CONFLICT')) sessionStorage.removeItem(STORAGE_KEY);
    if (data) router.push(routes.experiment(data.launchExperiment.id));
  }

  const isCurrent = JSON.stringify({ ...operation?.variables, idempotencyKey: undefined }) === JSON.stringify(launch);
  const failure = isCurrent && !fetching ? error : undefined;
  return {
    send,
    isSent: fetching || Boolean(launched),
    refusal: failure && errorMessage(failure),
    isInDoubt: failure !== undefined && isOutage(failure),
  };
}
