import { expect, test, vi } from 'vitest';
import { Changes } from './changes.js';

test('any text is a topic like another, with or without a listener', () => {
  const changes = new Changes();
  const heard = vi.fn();
  changes.publish('error');
  changes.on('newListener', heard);
  changes.on('error', heard);
  expect(heard).not.toHaveBeenCalled();
  changes.publish('error');
  expect(heard).toHaveBeenCalledOnce();
});
