/** @import { StrategyView } from "../bridge.js" */
import { Choice } from "../ui/fields.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/**
 * The strategies to choose from, side by side, each with the tries that it needs on this puzzle.
 * @param {{puzzle: string, all: StrategyView[], chosen: string, onChoose: (id: string) => unknown}} props
 */
export function Strategies({ puzzle, all, chosen, onChoose }) {
  const counts = useAnswer("watch.counts", { puzzle }, { background: true }).value;
  const most = Math.max(1, ...all.map(({ id }) => counts?.[id]?.tries ?? 0));
  /** @type {[string, import("preact").VNode][]} */
  const options = all.map(({ id, name }) => {
    const count = counts?.[id];
    const label = (
      <>
        {worded(name)} <b>{count ? worded(count.says) : t("Counting…")}</b>
        <i data-whole={count?.is_whole} style={{ "--share": (count?.tries ?? 0) / most }} />
      </>
    );
    return [id, label];
  });
  return <Choice label={t("Strategy")} value={chosen} options={options} onChange={onChoose} />;
}
