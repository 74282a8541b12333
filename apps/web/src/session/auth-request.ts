import { UNREACHABLE } from '@/api/errors';

/** Posts the body, or without one gets. It throws an error whose message is fit to show. */
export async function authRequest<Answer>(path: string, body?: object): Promise<Answer> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/auth/${path}`, body && post).catch(() => undefined);
  const answer = (await response?.json().catch(() => undefined)) as { errors?: { message: string }[] } | undefined;
  if (!response?.ok || !answer) throw new Error(answer?.errors?.[0].message ?? UNREACHABLE);
  return answer as Answer;
}
