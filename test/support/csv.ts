/** Each row by the header's names. No cell may be quoted. */
export function rowsOfCsv(text: string | Buffer) {
  const [header, ...rows] = String(text)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}
