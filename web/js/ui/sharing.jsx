// Getting text and files out of the page. Safari allows the clipboard and the share sheet only during a press, so
// what is to go must be ready before the press.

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
 * Copies text or a picture, and says so on its own face. Where the browser refuses text, it shows it to be copied by
 * hand. With files to `share`, it opens the share sheet instead where there is one.
 * @param {Command & {what: string | Blob | undefined, share?: File[]}} props
 */
export function CopyButton({ what, share, ...command }) {
  const last = useSignal({ what: /** @type {typeof what | null} */ (null), isCopied: false });
  const copy = async () => {
    try {
      if (what instanceof Blob) await navigator.clipboard.write([new ClipboardItem({ [what.type]: what })]);
      else await navigator.clipboard.writeText(what ?? "");
      last.value = { what, isCopied: true };
    } catch {
      last.value = { what, isCopied: false };
    }
  };
  const send = () => {
    const files = navigator.canShare?.({ files: share }) ? share : undefined;
    const isDismissedOrOpen = (/** @type {Error} */ { name }) => name === "AbortError" || name === "InvalidStateError";
    navigator.share({ text: String(what), files }).catch((error) => (isDismissedOrOpen(error) ? undefined : copy()));
  };
  const outcome = last.value.what === what ? last.value : null;
  if (outcome && !outcome.isCopied && typeof what === "string") {
    return <textarea readOnly aria-label={command.label} value={what} ref={(box) => box?.select()} />;
  }
  const face =
    outcome &&
    (outcome.isCopied
      ? /** @type {const} */ ({ label: t("Copied"), icon: "check" })
      : { label: t("Not allowed: save it") });
  return (
    <Button
      {...command}
      {...face}
      aria-live="polite"
      disabled={!what}
      run={share && "share" in navigator ? send : copy}
    />
  );
}
