import { expect, test, vi } from 'vitest';
import { readFilter, writeFilter } from './url-filter';

vi.mock('@/ui/url-state', () => ({}));

test('a filter comes back from the address, without what was emptied', () => {
  const filter = { stocks: ['A'], simulated: false, settings: [{ name: 'preset', oneOf: [null] }] };
  expect(readFilter(writeFilter({ ...filter, tags: [], search: '', study: undefined })!)).toEqual(filter);
  expect(writeFilter({ tags: [] })).toBeNull();
  expect(readFilter('')).toEqual({});
});

test('one value stands for a list, as it does in GraphQL', () => {
  expect(readFilter('{"stocks": "A", "seeds": null}')).toEqual({ stocks: ['A'] });
});

test.each(['{"stocks', '[]', 'null', '{"search": {}}', '{"tags": [{}]}', '{"scores": [null]}', '{"settings": [{}]}'])(
  '%s is unreadable',
  (text) => expect(readFilter(text)).toBeUndefined(),
);
