/** @import { Session } from "../game/session.js" */
/** @import { Outcome } from "../bridge.js" */
/** @import { Action } from "../types.js" */
/** @import { ReasoningCard } from "../board/reasoning.js" */
import { button } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";

/**
 * The card's main button. Pressing it changes the card, so a second tap would land on something unread.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [title]
 */
function onward(label, action, title) {
  return singleTap(button(label, action, { primary: true, title }));
}

/** Hint, Check and "Why not?". A hint comes in three stages: where to look, why, and doing it. */
export class Coach {
  /** @type {(() => void) | null} What the next press of Hint does, while a hint is open. */
  #advance = null;

  /**
   * @param {Pick<Session, "think">} session
   * @param {ReasoningCard} card
   * @param {(action: Action) => Promise<unknown>} move
   */
  constructor(session, card, move) {
    this.session = session;
    this.card = card;
    this.move = move;
  }

  async hint() {
    if (this.#advance) return this.#advance();
    const outcome = await this.#ask({ type: "hint" }, "Looking for a hint…");
    const reasoning = outcome?.reasoning;
    if (!reasoning?.where) return;
    const { changes = [] } = outcome ?? {};
    const onClose = () => {
      this.#advance = null;
    };
    const options = { onClose };
    const doIt = () => (changes.length ? this.move({ type: "write", changes }) : this.card.close());
    const why = () => {
      this.card.explain(reasoning, [changes.length > 0 && onward("Do it", doIt)], options);
      this.#advance = doIt;
    };
    this.card.show("Where to look", reasoning.where, [onward("Why?", why)], options);
    this.#advance = why;
  }

  async check() {
    const outcome = await this.#ask({ type: "check" }, "Checking…");
    const rewind = () => this.#ask({ type: "rewind" }, "Going back…");
    const title = "Undo to the last position that was right";
    if (outcome?.reasoning) this.card.explain(outcome.reasoning, [onward("Take me back", rewind, title)]);
  }

  /**
   * @param {number} cell
   * @param {number} height
   */
  async whyNot(cell, height) {
    const outcome = await this.#ask({ type: "why-not", cell, height }, "Thinking…");
    if (outcome?.reasoning) this.card.explain(outcome.reasoning, []);
  }

  /**
   * @param {Action} action
   * @param {string} label
   * @returns {Promise<Outcome | undefined>}
   */
  #ask(action, label) {
    this.card.close();
    return this.session.think(action, label);
  }
}
