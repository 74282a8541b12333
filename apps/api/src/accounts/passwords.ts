import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Login } from './account-inputs.js';

interface HashedLogin {
  readonly email: string;
  readonly hash: string;
}

/** Slow by design, so it comes before the transaction. */
export async function hashLogin({ email, password }: Login): Promise<HashedLogin> {
  const { hashPassword } = await import('better-auth/crypto');
  return { email, hash: await hashPassword(password) };
}

/** Passes for the first owner, while they have none. */
export async function checkPassword(prisma: PrismaClient, userId: string, password: string): Promise<void> {
  const account = await prisma.account.findFirst({ where: { userId } });
  const { verifyPassword } = await import('better-auth/crypto');
  if (account && !(await verifyPassword({ hash: account.password, password })))
    throw new Refusal('FORBIDDEN', 'The current password is wrong.');
}

/** Ends the person's sessions and any reset link. */
export async function storeLogin(
  store: Prisma.TransactionClient,
  id: string,
  { email, hash }: HashedLogin,
): Promise<void> {
  if (await store.user.findFirst({ where: { email, id: { not: id } } }))
    throw new Refusal('CONFLICT', 'Someone already signs in with that e-mail address.');
  await store.account.deleteMany({ where: { userId: id } });
  const accounts = { create: { accountId: id, password: hash } };
  const all = { deleteMany: {} };
  await store.user.update({ where: { id }, data: { email, accounts, sessions: all, resetLinks: all } });
}
