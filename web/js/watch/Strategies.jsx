/** @import { StrategyView, TryCount } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { Choice } from "../ui/fields.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/**
 * The strategies to choose from, side by side, each with the tries that it needs on this puzzle.
 * @param {{puzzle: string, all: StrategyView[], chosen: string, onChoose: (id: string) => unknown}} props
 */
export function Strategies({ puzzle, all, chosen, onChoose }) {
  const counts = useSignal(/** @type {Record<string, TryCount | undefined>} */ ({}));
  useResult(async (options) => {
    // The last are the soonest done.
    for (const { id } of all.toReversed()) {
      const count = await call("watch.count", { puzzle, strategy: id }, { ...options, background: true });
      counts.value = { ...counts.value, [id]: count };
    }
  }, []);
  const most = Math.max(1, ...all.map(({ id }) => counts.value[id]?.tries ?? 0));
  /** @type {[string, import("preact").VNode][]} */
  const options = all.map(({ id, name }) => {
    const count = counts.value[id];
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
