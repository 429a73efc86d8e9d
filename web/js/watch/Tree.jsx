/** @import { SearchView } from "../bridge.js" */
/** @import { Branch } from "./branches.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PARK, t } from "../words/catalogue.js";
import { branchesOf } from "./branches.js";

/** In pixels: the most room that a try is given, and the least in which its number can be read. */
const [MOST_ROOM, ROOM_FOR_NUMBER] = [26, 12];

/**
 * The search tree, as large as its box. Time runs from left to right, and each try hangs under the one before it on
 * the board. The tries that stand are a heavy line, and a dead end is a cross.
 * @param {{search: SearchView}} props
 */
export function Tree({ search: { tree, is_undo: isUndo } }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      size.value = { width: contentRect.width, height: contentRect.height };
    });
    if (box.current) resizes.observe(box.current);
    return () => resizes.disconnect();
  }, []);

  const branches = branchesOf(tree.depths);
  const across = Math.min(MOST_ROOM, size.value.width / ((branches.at(-1)?.column ?? 0) + 1));
  const down = Math.min(MOST_ROOM, size.value.height / (Math.max(0, ...tree.depths) + 1));
  const x = (/** @type {number} */ column) => (column + 0.5) * across;
  const y = (/** @type {number} */ depth) => (depth + 0.5) * down;
  const edge = (/** @type {Branch} */ { from, column, depth }) => `M${x(from)} ${y(depth - 1)}H${x(column)}v${down}`;
  const arm = Math.max(1.2, Math.min(across, down) * 0.26);
  const cross = (/** @type {Branch} */ { column, depth }) =>
    `M${x(column) - arm} ${y(depth) - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;

  const latest = tree.standing.at(-1);
  // The tries that stand have a row each, so they keep their numbers when the columns have grown too narrow.
  const hasNumber = (/** @type {number} */ index) =>
    index === latest || (down >= ROOM_FOR_NUMBER && (across >= ROOM_FOR_NUMBER || tree.standing.includes(index)));
  const deadEnds = branches.filter(
    ({ isLeaf }, index) => isLeaf && !hasNumber(index) && !tree.standing.includes(index),
  );
  const numbered = branches.map(({ column, depth, isLeaf }, index) => {
    if (!hasNumber(index)) return null;
    const isStanding = tree.standing.includes(index);
    const room = isStanding ? Math.max(down, index === latest ? 16 : 0) : Math.min(across, down);
    const isFailed = isStanding ? index === latest && isUndo : isLeaf;
    const look = [isStanding && "standing", isFailed && "failed", index === latest && "latest"].filter(Boolean);
    return (
      <g key={index} class={look.join(" ")} transform={`translate(${x(column)} ${y(depth)}) scale(${room / 20})`}>
        <rect x={-9} y={-9} width={18} height={18} rx={isFailed ? 2 : 9} />
        <text y={5}>{tree.symbols[index] === PARK ? "♣" : tree.symbols[index]}</text>
      </g>
    );
  });
  return (
    <div ref={box} class="tree">
      <svg role="img" aria-label={t("The search tree")}>
        <path class="undone" d={branches.map(edge).join("")} />
        <path class="dead-ends" d={deadEnds.map(cross).join("")} />
        <path class="trunk" d={tree.standing.map((index) => edge(branches[index])).join("")} />
        <circle cx={x(0)} cy={y(0)} r={3} />
        {numbered}
      </svg>
    </div>
  );
}
