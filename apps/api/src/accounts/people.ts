import { z } from 'zod';
import { holding } from '../database/text-search.js';
import { found, parseInput, Refusal } from '../errors.js';
import type { Prisma, PrismaClient, Role, User } from '../generated/client.js';
import { log } from '../log.js';
import type { Page } from '../server/paging.js';
import { nameSchema } from './account-inputs.js';

const PEOPLE_LOCK = 72707401;

export class People {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly announceChange: () => void,
  ) {}

  async list({ search, role }: { search?: string; role?: Role }, page: Page): Promise<User[]> {
    const name = await holding(this.prisma, 'User.name', search);
    const email = await holding(this.prisma, 'User.email', search);
    return this.prisma.user.findMany({
      ...page,
      where: { removedAt: null, role: role ?? undefined, OR: name && [{ name }, { email }] },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
  }

  find(id: string): Promise<User> {
    return findPerson(this.prisma, id);
  }

  /** Whether anyone has a password. */
  async isGroup(): Promise<boolean> {
    return (await this.prisma.account.count()) > 0;
  }

  rename(id: string, name: string): Promise<User> {
    const data = parseInput(z.object({ name: nameSchema }), { name });
    return this.change((store) => store.user.update({ where: { id }, data }));
  }

  async changeRole(id: string, role: Role, byId: string): Promise<User> {
    const person = await this.change(async (store) => {
      await requireOwner(store, byId);
      const before = await findPerson(store, id);
      if (role !== 'owner') await giveUpOwnership(store, before);
      // A reset link made for a lesser account must not open a greater one.
      if (role !== before.role) await store.invitation.deleteMany({ where: { personId: id } });
      return store.user.update({ where: { id }, data: { role } });
    });
    log.info({ personId: id, role, byId }, 'Changed a role');
    return person;
  }

  /** Their work stays, under their name. */
  async remove(id: string, byId: string): Promise<User> {
    const person = await this.change(async (store) => {
      await requireOwner(store, byId);
      await giveUpOwnership(store, await findPerson(store, id));
      const all = { deleteMany: {} };
      const credentials = { accounts: all, sessions: all, apiTokens: all, resetLinks: all, shareLinks: all };
      return store.user.update({ where: { id }, data: { removedAt: new Date(), email: null, ...credentials } });
    });
    log.info({ personId: id, byId }, 'Removed a person');
    return person;
  }

  /** One at a time on all servers, so that two owners cannot remove each other, nor two people use one link. */
  async change<Result>(write: (store: Prisma.TransactionClient) => Promise<Result>): Promise<Result> {
    const result = await this.prisma.$transaction(async (store) => {
      await store.$executeRaw`SELECT pg_advisory_xact_lock(${PEOPLE_LOCK})`;
      return write(store);
    });
    this.announceChange();
    return result;
  }
}

export async function findPerson(store: Prisma.TransactionClient, id: string): Promise<User> {
  return found(await store.user.findFirst({ where: { id, removedAt: null } }), 'person', id);
}

/** Asked again under the lock, so that a request cannot slip in behind its sender's demotion, or undo it. */
export async function requireOwner(store: Prisma.TransactionClient, id: string): Promise<void> {
  if ((await store.user.count({ where: { id, role: 'owner', removedAt: null } })) === 0)
    throw new Refusal('FORBIDDEN', 'Only an owner may do this.');
}

/** The links that they made go too, or they could come back by one. */
async function giveUpOwnership(store: Prisma.TransactionClient, { id, name, role }: User): Promise<void> {
  if (role !== 'owner') return;
  if ((await store.user.count({ where: { role, removedAt: null } })) === 1)
    throw new Refusal('CONFLICT', `${name} is the last owner. Make someone else an owner first.`);
  await store.invitation.deleteMany({ where: { inviterId: id } });
}
