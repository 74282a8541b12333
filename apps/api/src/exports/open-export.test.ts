import 'reflect-metadata';
import { expect, test } from 'vitest';
import { OPENERS } from './open-export.js';

test.each(['queued', 'running'])('the alerts of a scan that is %s are refused', async (status) => {
  const scans = { require: async () => ({ status }) };
  await expect(OPENERS.alerts({ scans }, { scan: 'id' })).rejects.toThrow('has not ended');
});
