/**
 * @import { Pointing, Preview } from "../contract.js"
 * @typedef {{pointing: Pointing, use: (preview: Preview) => void}} Question
 */
import { reasonFor } from "../../../shell/api.js";

/** Asks the server what pointing would do: one request at a time, and the latest wins. */
export class Previews {
  #fetch;
  #refuse;
  /** @type {Question | null} */
  #latest = null;
  #busy = false;

  /**
   * @param {(pointing: Pointing) => Promise<unknown>} fetch
   * @param {(reason: string) => void} refuse
   */
  constructor(fetch, refuse) {
    this.#fetch = fetch;
    this.#refuse = refuse;
  }

  /**
   * @param {Pointing} pointing
   * @param {(preview: Preview) => void} use
   */
  async ask(pointing, use) {
    this.#latest = { pointing, use };
    if (this.#busy) return;
    this.#busy = true;
    while (this.#latest) {
      /** @type {Question} */
      const asked = this.#latest;
      const outcome = await this.#fetch(asked.pointing).then(
        (preview) => () => asked.use(/** @type {Preview} */ (preview)),
        (failure) => () => this.#refuse(reasonFor(failure)),
      );
      // An overtaken answer is still shown, or nothing would move under a moving pointer.
      const wanted = this.#latest !== null;
      if (this.#latest === asked) this.#latest = null;
      if (wanted) outcome();
    }
    this.#busy = false;
  }

  cancel() {
    this.#latest = null;
  }
}
