import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors.js';
import type { Invitation, Prisma, Role, User } from '../generated/client.js';
import { log } from '../log.js';
import { shortTextSchema } from '../one-line-text.js';
import type { Page } from '../server/paging.js';
import type { ServerParts } from '../server/parts.js';
import type { Login } from './account-inputs.js';
import { daysFromNow, INVITATION_DAYS, MAX_OPEN_INVITATIONS, RESET_LINK_DAYS } from './account-rules.js';
import { hashLogin, storeLogin } from './passwords.js';
import { findPerson, requireOwner, type People } from './people.js';
import { hashSecret, newSecret } from './secrets.js';

type OpenInvitation = Invitation & { person: User | null };
type IssuedInvitation = Invitation & { link: string };

const settingsSchema = z.object({
  note: shortTextSchema,
  days: z.int().min(1).max(INVITATION_DAYS.max).default(INVITATION_DAYS.usual),
});

/** Links that set a password once: for someone new, or for someone who has lost theirs. */
export class Invitations {
  constructor(
    private readonly parts: ServerParts,
    private readonly people: People,
  ) {}

  list(role: Role | undefined, page: Page): Promise<OpenInvitation[]> {
    return this.parts.database.prisma.invitation.findMany({
      ...page,
      where: { expiresAt: { gt: new Date() }, role: role ?? undefined },
      include: { person: true },
      orderBy: { id: 'desc' },
    });
  }

  invite(inviterId: string, role: Role, settings: { note?: string; days?: number }): Promise<IssuedInvitation> {
    const { note, days } = parseInput(settingsSchema, settings);
    return this.people.change(async (store) => {
      await store.invitation.deleteMany({ where: { expiresAt: { lte: new Date() } } });
      if ((await store.invitation.count()) >= MAX_OPEN_INVITATIONS)
        throw new Refusal('TOO_LARGE', `${MAX_OPEN_INVITATIONS} invitations are open. Revoke some first.`);
      return this.issue(store, { inviterId, role, note, expiresAt: daysFromNow(days) });
    });
  }

  /** It takes the place of the person's last one. Their password works until it is used. */
  resetLink(inviterId: string, personId: string): Promise<IssuedInvitation> {
    return this.people.change(async (store) => {
      const { role } = await findPerson(store, personId);
      await store.invitation.deleteMany({ where: { personId } });
      return this.issue(store, { inviterId, role, personId, expiresAt: daysFromNow(RESET_LINK_DAYS) });
    });
  }

  revoke(id: string): Promise<OpenInvitation> {
    return this.people.change(async (store) => {
      found(await store.invitation.findUnique({ where: { id } }), 'invitation', id);
      return store.invitation.delete({ where: { id }, include: { person: true } });
    });
  }

  async open(token: string, store: Prisma.TransactionClient = this.parts.database.prisma): Promise<OpenInvitation> {
    const where = { tokenHash: hashSecret(token), expiresAt: { gt: new Date() } };
    const invitation = await store.invitation.findFirst({ where, include: { person: true } });
    if (invitation) return invitation;
    throw new Refusal('NOT_FOUND', 'This link has been used, revoked or has expired. Ask an owner for a new one.');
  }

  /** Gives the person's id. A refusal leaves the link unused. */
  async accept(token: string, name: string, login: Login): Promise<string> {
    // Checked before hashing too, so that only a link's holder can make the server do that work.
    await this.open(token);
    const hashed = await hashLogin(login);
    const personId = await this.people.change(async (store) => {
      const { id, role, person: known } = await this.open(token, store);
      await store.invitation.delete({ where: { id } });
      const person = await (known
        ? store.user.update({ where: { id: known.id }, data: { name } })
        : store.user.create({ data: { name, role } }));
      await storeLogin(store, person.id, hashed);
      return person.id;
    });
    log.info({ personId }, 'A password was set by a link');
    return personId;
  }

  private async issue(
    store: Prisma.TransactionClient,
    data: Omit<Prisma.InvitationUncheckedCreateInput, 'tokenHash'>,
  ): Promise<IssuedInvitation> {
    await requireOwner(store, data.inviterId);
    const token = newSecret();
    const invitation = await store.invitation.create({ data: { ...data, tokenHash: hashSecret(token) } });
    return { ...invitation, link: `${this.parts.configuration.publicUrl?.origin ?? ''}/#join=${token}` };
  }
}
