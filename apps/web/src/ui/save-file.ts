/** The browser may still be reading the file after the click. */
const KEEP_FILE_MS = 60_000;

export function saveFile(name: string, text: string, isSimulated: boolean): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = `lobscope-${isSimulated ? 'simulated-' : ''}${name}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
