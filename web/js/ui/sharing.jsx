// Getting text and files out of the page. Safari allows the clipboard and the share sheet only during a press, so
// what is to go must be ready before the press.

/** @import { Look } from "./Button.jsx" */
/** @import { IconName } from "./Icon.jsx" */
import { useSignal } from "@preact/signals";
import { t } from "../words/catalogue.js";
import { Button } from "./Button.jsx";

const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * Copies text, and says so on its own face. Where the browser refuses, it shows the text to be copied by hand.
 * With `share`, it opens the share sheet instead where there is one, with the picture if the sheet takes files.
 * @param {{label: string, text: string | undefined, look?: Look, icon?: IconName, share?: boolean, picture?: File}} props
 */
export function CopyButton({ label, text, look, icon, share, picture }) {
  const last = useSignal(/** @type {{text: string, isCopied: boolean} | null} */ (null));
  const copy = async (/** @type {string} */ text) => {
    try {
      await navigator.clipboard.writeText(text);
      last.value = { text, isCopied: true };
    } catch {
      last.value = { text, isCopied: false };
    }
  };
  const send = async () => {
    if (text === undefined) return;
    if (!share || !navigator.share) return copy(text);
    const files = picture && navigator.canShare?.({ files: [picture] }) ? [picture] : undefined;
    await navigator.share({ text, files }).catch((error) => {
      const isDismissedOrOpen = ["AbortError", "InvalidStateError"].includes(error.name);
      if (!isDismissedOrOpen) return copy(text);
    });
  };
  const outcome = last.value?.text === text ? last.value : null;
  if (outcome && !outcome.isCopied) {
    return <textarea class="copy-by-hand" readOnly aria-label={label} value={text} ref={(box) => box?.select()} />;
  }
  return (
    <Button
      label={outcome ? t("Copied") : label}
      icon={outcome ? "check" : icon}
      look={look}
      aria-live="polite"
      disabled={text === undefined}
      onClick={send}
    />
  );
}
