import { msg } from "../shell/messages.js";
import { checkbox } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { ownPlayer } from "../shell/visitor.js";

/** The set-up form's two boxes for a club. Each is shown only when it could apply. */
export class ClubChoices {
  #rated = checkbox("rated", msg("Rated: standard rules, and no hints or undo"));
  #listed = checkbox("listed", msg("List it in the club's lobby"));
  element = html("div", {}, this.#rated.label, this.#listed.label);

  /**
   * @param {number} peopleHere
   * @param {boolean} isInviting
   */
  showFor(peopleHere, isInviting) {
    this.#rated.label.hidden = !ownPlayer() || peopleHere !== 1;
    this.#listed.label.hidden = !isInviting;
    this.element.hidden = Boolean(this.#rated.label.hidden && this.#listed.label.hidden);
  }

  chosen() {
    const [rated, listed] = [this.#rated, this.#listed].map(
      ({ box, label }) => box.checked && !label.hidden,
    );
    return { rated, listed };
  }
}
