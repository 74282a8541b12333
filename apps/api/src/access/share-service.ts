import { hashSecret, newSecret } from '../accounts/secrets.js';
import type { Guest } from '../accounts/viewer.js';
import { found, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { CREDENTIALS_TOPIC } from '../server/changes.js';
import type { ServerParts } from '../server/parts.js';
import type { IssuedShareLink, ShareLink } from './share-types.js';

export const MAX_LINKS_PER_EXPERIMENT = 100;

export class ShareService {
  private readonly prisma: PrismaClient;

  constructor(private readonly parts: ServerParts) {
    this.prisma = parts.database.prisma;
  }

  /** Nothing, unless the token is that of a link that is in force. One may be made just as its maker is removed. */
  async identify(token: string): Promise<Guest | undefined> {
    const link = await this.prisma.shareLink.findUnique({
      where: { tokenHash: hashSecret(token), experiment: { deletedAt: null }, maker: { removedAt: null } },
      select: { experimentId: true },
    });
    return link ? { kind: 'guest', experimentId: link.experimentId } : undefined;
  }

  async list(experimentId: string): Promise<ShareLink[]> {
    const experiment = await this.prisma.experiment.findUnique({
      where: { id: experimentId, deletedAt: null },
      select: { shareLinks: { orderBy: { id: 'desc' } } },
    });
    return found(experiment, 'experiment', experimentId).shareLinks;
  }

  async create(experimentId: string, makerId: string, note: string | undefined): Promise<IssuedShareLink> {
    if ((await this.list(experimentId)).length >= MAX_LINKS_PER_EXPERIMENT) {
      throw new Refusal('TOO_LARGE', `An experiment may have ${MAX_LINKS_PER_EXPERIMENT} links. Revoke one first.`);
    }
    const token = newSecret();
    const data = { experimentId, makerId, note, tokenHash: hashSecret(token) };
    const link = await this.prisma.shareLink.create({ data });
    // Browsers keep a fragment out of requests, and so out of logs.
    const path = `/shared/?id=${encodeURIComponent(experimentId)}#share=${token}`;
    const { publicUrl } = this.parts.configuration;
    return { link, token, path, url: publicUrl && new URL(path, publicUrl).href };
  }

  async revoke(id: string): Promise<ShareLink> {
    const link = found(await this.prisma.shareLink.findUnique({ where: { id } }), 'share link', id);
    await this.prisma.shareLink.deleteMany({ where: { id } });
    this.parts.changes.publish(CREDENTIALS_TOPIC);
    return link;
  }
}
