import { parse } from 'node:querystring';
import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { mayExport } from '../access/rules.js';
import type { Context } from '../server/context.js';
import { EXPORT_KINDS } from './export-kinds.js';
import { TICKET_SECONDS } from './export-service.js';

@Resolver()
export class ExportResolver {
  @Mutation(() => String, {
    description: `Starts an export, and gives a path that serves it once, within ${TICKET_SECONDS} seconds, with no token.`,
  })
  async prepareDownload(
    @Arg('data', () => String, { description: `One of ${EXPORT_KINDS.join(', ')}.` }) data: string,
    @Arg('query', () => String, { description: 'As for /exports, like "stock=CN7&format=parquet".' }) query: string,
    @Ctx() { exports, accounts, viewer, credential }: Context,
  ): Promise<string> {
    const request = { kind: data, query: parse(query) };
    const ticket = await exports.issueTicket(request, viewer, async () => {
      const viewerByThen = await accounts.identify(credential);
      return viewerByThen !== undefined && mayExport(viewerByThen, request.kind, request.query);
    });
    return `/downloads/${ticket}`;
  }
}
