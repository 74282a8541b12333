import type { Guest } from '../accounts/viewer.js';
import type { ServerParts } from '../server/parts.js';

export class ShareService {
  constructor(readonly parts: ServerParts) {}

  /** Nothing, unless the token is that of a link that is in force. */
  identify(_token: string): Promise<Guest | undefined> {
    return Promise.resolve(undefined);
  }
}
