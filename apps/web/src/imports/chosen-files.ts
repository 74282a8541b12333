import type { Client } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { compareNames, formatCount } from '@/ui/format';

/** The server's limits, checked here so that nothing is uploaded in vain. */
const [MAX_FILES, MAX_ENTRIES] = [10_000, 50_000];
const PATHS_PER_REQUEST = 500;

const ClutterQuery = graphql(`
  query Clutter($paths: [String!]!) {
    clutter(paths: $paths)
  }
`);

export interface ChosenFile {
  readonly file: File;
  /** From the chosen folder down, where it came in one. */
  readonly name: string;
}

export interface Choice {
  readonly files: readonly ChosenFile[];
  /** The names of the files in folders that were left out. */
  readonly skipped: readonly string[];
}

const tooMany = (limit: number): Error =>
  new Error(`There are over ${formatCount(limit)} files. Import fewer at once.`);

export function pickedFiles(list: FileList | null): ChosenFile[] {
  return Array.from(list ?? [], (file) => ({ file, name: file.webkitRelativePath || file.name }));
}

/** Must be called during the drop, as a browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<ChosenFile[]> {
  const dropped = Array.from(items, (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const found: ChosenFile[] = [];
  let entries = 0;

  async function walk(folder: FileSystemDirectoryEntry): Promise<void> {
    const reader = folder.createReader();
    const readBatch = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
    for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) {
      if ((entries += batch.length) > MAX_ENTRIES) throw tooMany(MAX_ENTRIES);
      for (const entry of batch) {
        if (entry.isDirectory) await walk(entry as FileSystemDirectoryEntry);
        else {
          const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
          found.push({ file, name: entry.fullPath.slice(1) });
        }
      }
    }
  }

  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await walk(entry as FileSystemDirectoryEntry);
    else if (file) found.push({ file, name: file.name });
  }
  return found;
}

/** Leaves out what a folder holds besides data. A file that was chosen by itself always stays. */
export async function withoutClutter(client: Client, found: readonly ChosenFile[]): Promise<Choice> {
  if (found.length > MAX_ENTRIES) throw tooMany(MAX_ENTRIES);
  const [loose, inFolders] = [false, true].map((wanted) => found.filter(({ name }) => name.includes('/') === wanted));
  // The chosen folder's own name does not count.
  const inner = ({ name }: ChosenFile): string => name.slice(name.indexOf('/') + 1);
  const clutter = new Set<string>();
  for (let at = 0; at < inFolders.length; at += PATHS_PER_REQUEST) {
    const paths = inFolders.slice(at, at + PATHS_PER_REQUEST).map(inner);
    const { data, error } = await client.query(ClutterQuery, { paths });
    if (!data) throw new Error(error && errorMessage(error));
    for (const path of data.clutter) clutter.add(path);
  }
  const isData = (each: ChosenFile): boolean => each.file.size > 0 && !clutter.has(inner(each));
  return {
    // A day may continue from part 9 into part 10.
    files: [...loose, ...inFolders.filter(isData).sort((a, b) => compareNames(a.name, b.name))],
    skipped: inFolders.filter((each) => !isData(each)).map(({ name }) => name),
  };
}

/** A file chosen again, as after a correction, takes the place of the earlier one. */
export function withAdded(files: readonly ChosenFile[], added: readonly ChosenFile[]): ChosenFile[] {
  const names = new Set(added.map(({ name }) => name));
  const all = [...files.filter(({ name }) => !names.has(name)), ...added];
  if (all.length > MAX_FILES) throw tooMany(MAX_FILES);
  return all;
}
