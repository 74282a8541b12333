import { parse } from 'node:querystring';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { mayExport } from '../access/rules.js';
import { parseInput } from '../errors.js';
import { Experiment } from '../experiments/experiment-types.js';
import { REPORT_FORMATS } from '../reports/export.js';
import type { Context } from '../server/context.js';
import { EXPORT_KINDS } from './export-kinds.js';
import { TICKET_SECONDS } from './export-service.js';

const textFormat = z.enum(REPORT_FORMATS).exclude(['parquet']);

@Resolver(() => Experiment)
export class ExportResolver {
  @FieldResolver(() => String, {
    description:
      "The report's notes and tables as the text of one file. HTML adds charts, methods and data fingerprints and, except for a guest, the author, tags, notes and comments.",
  })
  export(
    @Root() { id }: Experiment,
    @Arg('format', () => String, { description: `One of ${textFormat.options.join(', ')}.` }) format: string,
    @Arg('table', () => String, { nullable: true, description: 'The id of one table, in place of all.' })
    table: string | null | undefined,
    @Arg('published', () => Boolean, {
      defaultValue: false,
      description: "Adds the paper's own tables, each after its counterpart.",
    })
    published: boolean,
    @Ctx() { exports, viewer }: Context,
  ): Promise<string> {
    const chosen = parseInput(z.object({ format: textFormat }), { format });
    const query = { ...chosen, experiment: id, table: table || undefined, published: String(published) };
    return exports.reportText(query, viewer);
  }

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
