import { isClutter } from '@lobscope/market/importing/clutter';
import { MAX_ARCHIVE_ENTRIES, MAX_FILES } from '@lobscope/market/importing/limits';
import { isNamedByFolders, stockOfPath } from '@lobscope/market/importing/stock-of-path';
import { formatCount } from '@lobscope/market/wording';
import { opendir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, normalize, resolve, sep } from 'node:path';
import type { LocalFile } from '../client.js';
import { CommandError } from '../command-error.js';

export interface FoundFile extends LocalFile {
  readonly sizeBytes: number;
}

export interface SkippedFile {
  readonly path: string;
  readonly reason: string;
}

/** A day may continue from part 9 into part 10. */
const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** A file's name under its folder, and as many more as it takes to name the stock that the whole path does. */
function namingEnd(parts: readonly string[]): string {
  const ends = parts.map((_, at) => parts.slice(at).join('/')).slice(0, -1);
  return ends.findLast((end) => stockOfPath(end) === stockOfPath(ends[0])) ?? parts[0];
}

/** Finds the files that a command names, and those in the folders that it names. */
export class FileFinder {
  readonly skipped: SkippedFile[] = [];
  private readonly seen = new Set<string>();
  private entries = 0;
  private files = 0;

  async find(paths: readonly string[]): Promise<FoundFile[]> {
    const namesakes = Map.groupBy(new Set(paths.map((path) => resolve(path))), (path) => basename(path));
    const found: FoundFile[] = [];
    for (const path of paths) {
      const details = await stat(path).catch((error: NodeJS.ErrnoException) => {
        throw new CommandError(error.code === 'ENOENT' ? `There is no file ${path}.` : error.message);
      });
      const name = basename(resolve(path));
      if (details.isDirectory()) {
        found.push(...(await this.walk(path, name)));
        continue;
      }
      // As the shell gives them for */*.csv, only their folders may tell files apart.
      const typed = normalize(path)
        .split(sep)
        .filter((part) => part !== '' && part !== '..');
      const isShared = (namesakes.get(name)?.length ?? 0) > 1;
      const needsFolder = isShared || (dirname(path) !== '.' && isNamedByFolders(typed.join('/')));
      const shown = needsFolder ? namingEnd(typed.length > 1 ? typed : resolve(path).split(sep).slice(-2)) : name;
      found.push(this.counted({ path, name: shown, sizeBytes: details.size }));
    }
    return found;
  }

  /** Links are followed, but nothing is visited twice. */
  private async walk(folder: string, shownAs: string): Promise<FoundFile[]> {
    if (!(await this.isFirstVisit(folder))) return [];
    const found: FoundFile[] = [];
    for (const entry of await this.list(folder)) {
      const [path, name] = [join(folder, entry), `${shownAs}/${entry}`];
      const details = await stat(path).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT' && error.code !== 'ELOOP') throw error;
      });
      if (isClutter(details?.isDirectory() ? `${entry}/` : entry)) this.skip(path, 'hidden, or not data');
      else if (!details) this.skip(path, 'a broken link');
      else if (details.isDirectory()) found.push(...(await this.walk(path, name)));
      else if (!details.isFile()) this.skip(path, 'not a plain file');
      else if (details.size === 0) this.skip(path, 'empty');
      else if (await this.isFirstVisit(path)) found.push(this.counted({ path, name, sizeBytes: details.size }));
    }
    return found;
  }

  private async list(folder: string): Promise<string[]> {
    const names: string[] = [];
    for await (const { name } of await opendir(folder)) {
      if (++this.entries > MAX_ARCHIVE_ENTRIES) {
        throw new CommandError(
          `There are over ${formatCount(MAX_ARCHIVE_ENTRIES)} files and folders. Import fewer at once.`,
        );
      }
      names.push(name);
    }
    return names.sort(NAME_ORDER.compare);
  }

  private async isFirstVisit(path: string): Promise<boolean> {
    const real = await realpath(path);
    if (!this.seen.has(real)) return Boolean(this.seen.add(real));
    this.skip(path, 'already found by another path');
    return false;
  }

  private counted(file: FoundFile): FoundFile {
    if (++this.files <= MAX_FILES) return file;
    throw new CommandError(`There are over ${formatCount(MAX_FILES)} files. Import fewer at once.`);
  }

  private skip(path: string, reason: string): void {
    this.skipped.push({ path, reason });
  }
}
