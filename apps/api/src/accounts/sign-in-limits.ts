import { getIP } from 'better-auth/api';
import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../errors.js';
import { FAILED_SIGN_INS } from './account-rules.js';

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;
const duration = FAILED_SIGN_INS.windowMinutes * 60;

/** Counts wrong passwords, in this server's memory. */
export class SignInLimits {
  private readonly byAddress = new RateLimiterMemory({ points: FAILED_SIGN_INS.byAddress, duration });
  private readonly byAccount = new RateLimiterMemory({ points: FAILED_SIGN_INS.byAccount, duration });

  constructor(private readonly publicUrl: URL | undefined) {}

  /** Counts first and takes it back on success, so that attempts made at once cannot pass the limit together. */
  async attempt<Result>(request: IncomingMessage, email: string, check: () => Promise<Result>): Promise<Result> {
    const address = this.addressOf(request);
    await count(this.byAddress, address, 'from this address');
    await count(this.byAccount, email, 'for this account');
    const result = await check();
    await this.byAddress.reward(address);
    await this.forgive(email);
    return result;
  }

  async forgive(email: string): Promise<void> {
    await this.byAccount.delete(email);
  }

  /** Only a TLS proxy on this machine is believed, and only the last address in its header: a client writes the rest. */
  private addressOf({ socket: { remoteAddress: peer = '' }, headers }: IncomingMessage): string {
    const isProxied = this.publicUrl?.protocol === 'https:' && LOOPBACK.test(peer);
    const forwarded = isProxied ? headers['x-forwarded-for']?.toString().split(',').at(-1) : undefined;
    // One subscriber has a whole IPv6 /64.
    const options = { advanced: { ipAddress: { ipv6Subnet: 64 } } } as const;
    return getIP(new Headers({ 'x-forwarded-for': forwarded ?? peer }), options) ?? peer;
  }
}

async function count(limiter: RateLimiterMemory, key: string, whose: string): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (state) {
    if (!(state instanceof RateLimiterRes)) throw state;
    const minutes = Math.ceil(state.msBeforeNext / 60_000);
    throw new Refusal(
      'TOO_MANY_REQUESTS',
      `Too many failed sign-ins ${whose}: the limit is ${limiter.points} in ${FAILED_SIGN_INS.windowMinutes} minutes. Try again in ${minutes} min.`,
    );
  }
}
