// A link as a QR code, for a class to scan. It opens the page in the language of whoever shows it.

import { useMemo } from "preact/hooks";
import qrcode from "qrcode-generator";
import { catalogue, t } from "../words/catalogue.js";
import { andBack, linkTo } from "./address.js";
import { Button } from "./Button.jsx";
import { CopyButton } from "./sharing.jsx";

/** The white border that a reader needs, in squares. */
const QUIET_ZONE = 4;
/** A link of up to this length leaves room for more error correction, which helps a worn copy. */
const SHORT_LINK = 200;
export const LONGEST_FRAGMENT = 2600;

/** @param {string} fragment */
export function classLink(fragment) {
  return new URL(linkTo(`${fragment}&lang=${catalogue.value.locale.split("-")[0]}`)).href;
}

/** @param {{fragment: string}} props */
export function QrCode({ fragment }) {
  const link = classLink(fragment);
  const { side, outline } = useMemo(() => drawn(link), [link]);
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t("QR code")}
      viewBox={`0 0 ${side} ${side}`}
      style={{ "--side": side }}
    >
      <rect width={side} height={side} fill="#fff" />
      <path d={outline} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** @param {string} link */
function drawn(link) {
  const code = qrcode(0, link.length > SHORT_LINK ? "L" : "M");
  code.addData(link);
  code.make();
  const places = [...Array(code.getModuleCount()).keys()];
  const squares = places.flatMap((y) =>
    places.filter((x) => code.isDark(y, x)).map((x) => `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`),
  );
  return { side: places.length + 2 * QUIET_ZONE, outline: squares.join("") };
}

/**
 * A dialog's content, with the code as large as the screen allows.
 * @param {{title: string, fragment: string | undefined, children?: Children}} props
 */
export function QrShow({ title, fragment, children }) {
  const printing = andBack({ print: "", source: "code", link: fragment, "code-title": title });
  return (
    <div class="qr-show row wrap">
      <div class="qr-frame">{fragment && <QrCode fragment={fragment} />}</div>
      <div class="stack near">
        <p>{t("Scan the code with a tablet’s camera.")}</p>
        {children}
        <CopyButton label={t("Copy link")} icon="share" what={fragment && classLink(fragment)} />
        <Button label={t("Print the code")} icon="print" disabled={!fragment} to={printing} />
      </div>
    </div>
  );
}
