import type { AnyVariables, Client, TypedDocumentNode } from 'urql';
import { dataOf } from './errors';

/** Every item of a list that is paged by `limit` and `offset`, for an export. A page shorter than `limit` is the last. */
export async function allPages<Result, Variables extends AnyVariables & { limit?: number | null }, Item>(
  client: Client,
  query: TypedDocumentNode<Result, Variables>,
  variables: Omit<NoInfer<Variables>, 'offset'> & { limit: number },
  itemsOf: (data: Result) => readonly Item[],
): Promise<Item[]> {
  const items: Item[] = [];
  for (;;) {
    const page = itemsOf(
      dataOf(await client.query<Result, AnyVariables>(query, { ...variables, offset: items.length })),
    );
    items.push(...page);
    if (page.length < variables.limit) return items;
  }
}
