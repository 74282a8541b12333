import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors.js';
import type { ApiToken, PrismaClient, User } from '../generated/client.js';
import { log } from '../log.js';
import { nameSchema } from './account-inputs.js';
import { daysFromNow, MAX_TOKENS_EACH, TOKEN_DAYS } from './account-rules.js';
import { hashSecret, newSecret } from './secrets.js';

/** Tells these from other tokens, for the server and for tools that look for leaked secrets. */
export const API_TOKEN_PREFIX = 'lobscope_';
const LAST_USE_RESOLUTION_MS = 60_000;

const settingsSchema = z.object({
  name: nameSchema,
  days: z.int().min(1).max(TOKEN_DAYS.max).default(TOKEN_DAYS.usual),
});

/** Each person's own tokens. */
export class ApiTokens {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly announceChange: () => void,
  ) {}

  list(userId: string): Promise<ApiToken[]> {
    return this.prisma.apiToken.findMany({ where: { userId }, orderBy: { id: 'desc' } });
  }

  async create(userId: string, settings: { name: string; days?: number }): Promise<ApiToken & { token: string }> {
    const { name, days } = parseInput(settingsSchema, settings);
    if ((await this.prisma.apiToken.count({ where: { userId } })) >= MAX_TOKENS_EACH)
      throw new Refusal('TOO_LARGE', `A person may have ${MAX_TOKENS_EACH} tokens. Revoke one first.`);
    const token = API_TOKEN_PREFIX + newSecret();
    const data = { userId, name, tokenHash: hashSecret(token), expiresAt: daysFromNow(days) };
    return { ...(await this.prisma.apiToken.create({ data })), token };
  }

  async revoke(userId: string, id: string): Promise<ApiToken> {
    const token = found(await this.prisma.apiToken.findFirst({ where: { id, userId } }), 'token of yours', id);
    await this.prisma.apiToken.deleteMany({ where: { id } });
    this.announceChange();
    return token;
  }
}

/** Also notes that they were used. */
export async function findTokensInForce(
  prisma: PrismaClient,
  hashes: string[],
): Promise<(ApiToken & { user: User })[]> {
  const now = new Date();
  const tokens = await prisma.apiToken.findMany({
    where: { tokenHash: { in: hashes }, expiresAt: { gt: now } },
    include: { user: true },
  });
  const stale = tokens.filter(
    ({ lastUsedAt }) => now.getTime() - (lastUsedAt?.getTime() ?? 0) > LAST_USE_RESOLUTION_MS,
  );
  if (stale.length > 0) {
    // A full disk must not stop people from reading.
    await prisma.apiToken
      .updateMany({ where: { id: { in: stale.map(({ id }) => id) } }, data: { lastUsedAt: now } })
      .catch((err: unknown) => log.warn({ err }, "Could not note a token's use"));
  }
  return tokens;
}
