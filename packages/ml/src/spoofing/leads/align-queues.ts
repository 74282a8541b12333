/** Reused, since a day aligns many thousands of queues. */
let table = new Uint16Array(0);

/**
 * For each slot of `after`, the place in `before` of the same entry, or -1. Entries keep their order, so this is a
 * longest common subsequence. Of a broker's neighbouring entries, the older ones are taken to have stayed.
 */
export function alignQueues(before: ArrayLike<number>, after: ArrayLike<number>): number[] {
  const places: number[] = [];
  let same = 0;
  while (same < after.length && before[same] === after[same]) places.push(same++);

  // For each pair of remainders, how many entries they have in common.
  const [rows, width] = [before.length - same + 1, after.length - same + 1];
  if (table.length < rows * width) table = new Uint16Array(rows * width);
  const common = table.fill(0, 0, rows * width);
  for (let row = rows - 2; row >= 0; row--) {
    const broker = before[same + row];
    for (let column = width - 2, at = row * width + column; column >= 0; column--, at--) {
      common[at] =
        broker === after[same + column] ? common[at + width + 1] + 1 : Math.max(common[at + 1], common[at + width]);
    }
  }

  for (let [row, column] = [0, 0]; column < width - 1;) {
    const at = row * width + column;
    if (before[same + row] === after[same + column]) places[same + column++] = same + row++;
    else if (common[at + 1] === common[at]) places[same + column++] = -1;
    else row++;
  }
  return places;
}
