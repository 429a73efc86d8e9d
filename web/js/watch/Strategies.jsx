/** @import { StrategyView, TryCount } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { useResult } from "../ui/tasks.js";
import { t, tn, worded } from "../words/catalogue.js";

/**
 * The strategies to choose from, side by side, each with the tries that it needs on this puzzle.
 * @param {{puzzle: string, strategies: StrategyView[], chosen: string, onChoose: (id: string) => unknown}} props
 */
export function Strategies({ puzzle, strategies, chosen, onChoose }) {
  const counts = useSignal(/** @type {Record<string, TryCount | undefined>} */ ({}));
  useResult(
    async (options) => {
      // The last are the soonest done.
      for (const { id } of [...strategies].reverse()) {
        const count = await call("watch.count", { puzzle, strategy: id }, { ...options, background: true });
        counts.value = { ...counts.value, [id]: count };
      }
    },
    [puzzle, strategies.length],
  );
  const most = Math.max(1, ...strategies.map(({ id }) => counts.value[id]?.tries ?? 0));
  return (
    <fieldset class="choice strategies">
      <legend class="unseen">{t("Strategy")}</legend>
      <div>
        {strategies.map(({ id, name }) => {
          const count = counts.value[id];
          return (
            <label key={id}>
              <input type="radio" name="strategy" checked={id === chosen} onChange={() => onChoose(id)} />
              <span>
                {worded(name)} <b>{count ? countName(count) : t("Counting…")}</b>
                <i
                  data-cut={count?.is_whole === false || undefined}
                  style={{ "--share": (count?.tries ?? 0) / most }}
                />
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

/** @param {TryCount} count */
function countName({ tries, is_whole: isWhole }) {
  // Translators: The count of a search's tries was stopped at this number.
  return isWhole ? tn("{count} try", "{count} tries", tries) : t("over {count}", { count: tries });
}
