import { isClutter } from '@lobscope/market/importing/clutter';
import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { authorIdOf } from '../experiments/authors.js';
import type { Context } from '../server/context.js';
import { Follows } from '../server/follows.js';
import { PageArgs, toPage } from '../server/paging.js';
import { ColumnMapping, ColumnRoleInput } from './column-mapping-types.js';
import { ImportPreview } from './import-preview-types.js';
import { allIds, parseRequest } from './import-request.js';
import { Import, ImportInput, SimulationInput } from './import-types.js';
import { MAX_UPLOAD_NAME_CHARACTERS } from './uploads.js';

@Resolver(() => Import)
export class ImportResolver {
  @Query(() => Import, { nullable: true, description: 'One import or simulation. Null if there is none with this id.' })
  import(
    @Arg('id', () => ID, { description: 'The id that `importBooks` or `simulateMarket` gave.' }) id: string,
    @Ctx() { imports }: Context,
  ): Promise<Import | null> {
    return imports.find(id);
  }

  @Query(() => ImportPreview, {
    description: 'Reads the start of each upload, and stores nothing. It stops any earlier preview of these uploads.',
  })
  async previewImport(
    @Arg('input', () => ImportInput, { description: 'The same as for `importBooks`.' }) input: ImportInput,
    @Ctx() { importPreviews }: Context,
  ): Promise<ImportPreview> {
    return importPreviews.preview(await parseRequest(input, importPreviews.mappings));
  }

  @Mutation(() => Import, { description: 'Starts to import uploaded books, queues and lists, and returns at once.' })
  async importBooks(
    @Arg('input', () => ImportInput, { description: 'The uploads, and how to read them.' }) input: ImportInput,
    @Ctx() { imports, importPreviews, viewer }: Context,
  ): Promise<Import> {
    const request = await parseRequest(input, importPreviews.mappings);
    importPreviews.stop(allIds(request));
    return imports.importFiles({ ...request, authorId: authorIdOf(viewer) });
  }

  @Mutation(() => Int, { description: 'Deletes uploads and stops their previews. Gives the number that were waiting.' })
  discardUploads(
    @Arg('ids', () => [ID], { description: 'The ids that POST /uploads gave.' }) ids: string[],
    @Ctx() { importPreviews }: Context,
  ): Promise<number> {
    return importPreviews.discard(ids);
  }

  @Query(() => [String], {
    description: "Those of a folder's paths that are hidden or not data, and are best left out.",
  })
  clutter(
    @Arg('paths', () => [String], { description: 'Paths within a folder. They are only read as text.' })
    paths: string[],
  ): string[] {
    return paths.filter((path) => path.length <= MAX_UPLOAD_NAME_CHARACTERS && isClutter(path));
  }

  @Query(() => [ColumnMapping], { description: 'The saved column mappings, by name.' })
  columnMappings(
    @Arg('search', () => String, {
      nullable: true,
      description: 'Only those with this text in their name, in any letter case.',
    })
    search: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { importPreviews }: Context,
  ): Promise<ColumnMapping[]> {
    return importPreviews.mappings.list(search, toPage(page));
  }

  @Mutation(() => ColumnMapping, {
    description: "Saves what a kind of file's columns hold, in place of any mapping with this name.",
  })
  saveColumnMapping(
    @Arg('name', () => String, { description: 'What to save it under, in at most 200 characters.' }) name: string,
    @Arg('columns', () => [ColumnRoleInput], { description: 'The role of each column that needs one.' })
    columns: ColumnRoleInput[],
    @Ctx() { importPreviews }: Context,
  ): Promise<ColumnMapping> {
    return importPreviews.mappings.save(name, columns);
  }

  @Mutation(() => ColumnMapping, {
    description: 'Deletes a saved mapping, and gives it as it was. Stored data does not change.',
  })
  deleteColumnMapping(
    @Arg('name', () => String, { description: "The mapping's name." }) name: string,
    @Ctx() { importPreviews }: Context,
  ): Promise<ColumnMapping> {
    return importPreviews.mappings.delete(name);
  }

  @Mutation(() => Import, { description: 'Starts to simulate a market and store its stocks, and returns at once.' })
  simulateMarket(
    @Arg('input', () => SimulationInput, { description: "The market's settings. `{}` gives the default market." })
    input: SimulationInput,
    @Ctx() { imports, viewer }: Context,
  ): Promise<Import> {
    const { replace, ...settings } = input;
    return imports.simulate(settings, { replace: replace ?? false, authorId: authorIdOf(viewer) });
  }

  @Mutation(() => Import, { description: 'Stops an import, unless it has ended. Nothing of it is stored.' })
  cancelImport(
    @Arg('id', () => ID, { description: "The import's id." }) id: string,
    @Ctx() { imports }: Context,
  ): Promise<Import> {
    return imports.cancel(id);
  }

  @Follows(
    () => Import,
    'The import as it is now, then at each change. Ends when the import does.',
    ({ id }: { id: string }, { imports }) => imports.watch(id),
  )
  importUpdated(@Root() update: Import, @Arg('id', () => ID, { description: "The import's id." }) _id: string): Import {
    return update;
  }
}
