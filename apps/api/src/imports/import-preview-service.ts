import { LEVEL_VALUES } from '@lobscope/market/formats/book-format';
import { columnRoles } from '@lobscope/market/formats/column-mapping';
import { misfitOf } from '@lobscope/market/importing/mapping-fit';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { ColumnMappings, rolesByName } from './column-mappings.js';
import { previewStocks } from './import-preview-stocks.js';
import type { ImportPreview } from './import-preview-types.js';
import { allIds, filesToRead, storedZones, type FilesRequest } from './import-request.js';
import { previewInProcess, type FilesTask } from './read-in-process.js';
import type { Uploads } from './uploads.js';

const TIME_LIMIT_SECONDS = 60;

/** Runs previews one after another, beside any import. */
export class ImportPreviewService {
  readonly mappings: ColumnMappings;
  private readonly unfinished = new Map<AbortController, ReadonlySet<string>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly prisma: PrismaClient,
    readonly uploads: Uploads,
  ) {
    this.mappings = new ColumnMappings(prisma);
  }

  async preview(request: FilesRequest): Promise<ImportPreview> {
    const ids = allIds(request);
    const uploads = this.uploads.borrow(ids);
    this.stop(ids);
    const stopper = new AbortController();
    this.unfinished.set(stopper, new Set(ids));
    const turn = this.queue.then(() => this.read(filesToRead(uploads, request), request.options, stopper));
    this.queue = turn.catch(() => undefined);
    try {
      return await turn;
    } catch (error) {
      throw stopper.signal.reason ?? error;
    } finally {
      this.unfinished.delete(stopper);
      await this.uploads.discard(uploads);
    }
  }

  /** Ends the previews that read any of these uploads. */
  stop(ids: readonly string[]): void {
    for (const [stopper, used] of this.unfinished) {
      if (!ids.some((id) => used.has(id))) continue;
      stopper.abort(new Refusal('CONFLICT', 'The preview was stopped by a later request about its uploads.'));
    }
  }

  discard(ids: readonly string[]): Promise<number> {
    this.stop(ids);
    return this.uploads.withdraw(ids);
  }

  private async read(
    files: FilesTask['files'],
    options: FilesRequest['options'],
    stopper: AbortController,
  ): Promise<ImportPreview> {
    const tooSlow = `These files could not be previewed in ${TIME_LIMIT_SECONDS} seconds. They may still import.`;
    using _timer = setTimeout(() => stopper.abort(new Refusal('TOO_LARGE', tooSlow)), TIME_LIMIT_SECONDS * 1000);
    await using scratch = await this.uploads.makeScratchFolder();
    const start = await previewInProcess(
      { files, options: { ...options, scratchFolder: scratch.path, storedZones: await storedZones(this.prisma) } },
      stopper.signal,
    );
    const { stocks, faults } = await previewStocks(this.prisma, start, options.tick);
    const widest = Math.max(1, ...start.files.map(({ columns }) => columns.length));
    const headers = [...new Map(start.files.map((file) => [JSON.stringify(file.columns), file])).values()];
    const mappings = await this.mappings.list();
    return {
      ...start,
      stocks,
      faults: [...start.faults, ...faults],
      roles: columnRoles(Math.ceil(widest / LEVEL_VALUES)),
      fittingMappings: mappings.filter(({ columns }) => !misfitOf(rolesByName(columns), headers)),
    };
  }
}
