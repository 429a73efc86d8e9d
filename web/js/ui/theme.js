import { effect, signal } from "@preact/signals";

export const isDark = signal(false);

/** @param {() => string} chosen Reads the setting: "system", "light" or "dark". */
export function followTheme(chosen) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const dark = chosen() === "system" ? system.matches : chosen() === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    isDark.value = dark;
  };
  system.addEventListener("change", apply);
  effect(apply);
}
