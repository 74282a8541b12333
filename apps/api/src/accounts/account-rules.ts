import { DAY_MS } from '@lobscope/market/time';

export const PASSWORD_LENGTH = { min: 12, max: 128 };
export const SESSION_DAYS = 30;
export const INVITATION_DAYS = { usual: 7, max: 30 };
export const RESET_LINK_DAYS = 1;
export const TOKEN_DAYS = { usual: 90, max: 366 };
export const MAX_TOKENS_EACH = 100;
export const MAX_OPEN_INVITATIONS = 500;
export const FAILED_SIGN_INS = { byAccount: 10, byAddress: 50, windowMinutes: 15 };

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * DAY_MS);
}
