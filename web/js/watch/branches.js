/**
 * @typedef {object} Branch Where a try stands in the search tree.
 * @property {number} column
 * @property {number} depth
 * @property {number} from The column of the try that it hangs from.
 * @property {boolean} isLeaf No try hangs from it.
 */

/**
 * Lays a tree out so that nothing moves as it grows: a first try stands straight under the one that it follows from,
 * and a try that comes after an undo opens a new column.
 * @param {number[]} depths Those of the tries, in order.
 * @returns {Branch[]}
 */
export function branchesOf(depths) {
  /** The column of the latest try at each depth. The root has depth 0. */
  const columns = [0];
  let column = 0;
  return depths.map((depth, index) => {
    if (index && depth <= depths[index - 1]) column += 1;
    columns[depth] = column;
    return { column, depth, from: columns[depth - 1], isLeaf: (depths[index + 1] ?? 0) <= depth };
  });
}
