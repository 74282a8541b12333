import type { AnyVariables, Client, TypedDocumentNode } from 'urql';
import { errorMessage } from './errors';

/** Every item of a list that is paged by `limit` and `offset`, for an export. A page shorter than `limit` is the last. */
export async function allPages<Result, Variables extends AnyVariables & { limit?: number | null }, Item>(
  client: Client,
  query: TypedDocumentNode<Result, Variables>,
  variables: Omit<NoInfer<Variables>, 'offset'> & { limit: number },
  itemsOf: (data: Result) => readonly Item[],
): Promise<Item[]> {
  const items: Item[] = [];
  for (;;) {
    const { data, error } = await client.query<Result, AnyVariables>(query, { ...variables, offset: items.length });
    if (error) throw new Error(errorMessage(error));
    const page = itemsOf(data!);
    items.push(...page);
    if (page.length < variables.limit) return items;
  }
}
