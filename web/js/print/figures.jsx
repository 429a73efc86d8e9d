// The parts that sheets are made of.

/** @import { ComponentChildren } from "preact" */
/** @import { Message, PlayLink, RulesPage } from "../bridge.js" */
/** @import { Part } from "../words/catalogue.js" */
import { partsOf, spelt, t, worded } from "../words/catalogue.js";

/** @param {{source: string}} props An SVG that Python drew, which holds no text of the player's. */
export function Picture({ source }) {
  // In the page itself, a picture has the page's typeface.
  return <div class="picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: source }} />;
}

/** @param {{caption: string, note?: string, picture: string, id?: string | false}} props */
export function Figure({ caption, note, picture, id }) {
  return (
    <figure>
      <figcaption>
        <b>{caption}</b> {note && <span>{note}</span>}
      </figcaption>
      <Picture source={picture} />
      {id && <code>{id}</code>}
    </figure>
  );
}

/** @param {{places: number, isSpoiler?: boolean, children: ComponentChildren}} props A full sheet has `places`. */
export function Figures({ places, isSpoiler, children }) {
  const columns = places > 2 ? 2 : 1;
  return (
    <div
      class={isSpoiler ? "figures spoiler" : "figures"}
      data-note={isSpoiler && t("The answers show only on paper.")}
      style={{ "--columns": columns, "--rows": places / columns }}
    >
      {children}
    </div>
  );
}

/** @param {{paragraphs: Message[][]}} props */
export function Paragraphs({ paragraphs }) {
  return (
    <div>
      {paragraphs.map(worded).map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

/** @param {Pick<PlayLink, "first" | "last">} numbers */
export function numbersName({ first, last }) {
  // Translators: The number of a puzzle on paper, and those of several.
  return first === last ? t("No. {number}", { number: first }) : t("Nos. {first} to {last}", { first, last });
}

/** @param {{page: RulesPage}} props */
export function Primer({ page: { rules, views, stages, steps, letters, size, variantRules, variants } }) {
  const row = (/** @type {RulesPage["stages"]} */ illustrations, kind = "") => (
    <div class={`illustrations ${kind}`}>
      {illustrations.map(({ caption, picture }) => (
        <figure key={picture}>
          <Picture source={picture} />
          <figcaption>{worded(caption)}</figcaption>
        </figure>
      ))}
    </div>
  );
  const lettered = (/** @type {Part} */ part) => {
    const letter = typeof part !== "string" && part.kind === "Cell" && letters[part.row * size + part.column];
    return letter ? <b>{letter}</b> : spelt(part);
  };
  return (
    <div class={variants.length ? "primer crowded" : "primer"}>
      <h3>{t("How to play")}</h3>
      <Paragraphs paragraphs={rules} />
      {row(views, "views")}
      <h3>{t("A worked example")}</h3>
      {row(stages)}
      <ol>
        {steps.map((step, index) => (
          <li key={index}>{partsOf(step).map(lettered)}</li>
        ))}
      </ol>
      {variants.length > 0 && (
        <>
          <h3>{t("Rules that some puzzles add")}</h3>
          <Paragraphs paragraphs={variantRules} />
          {row(variants)}
        </>
      )}
    </div>
  );
}
