const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const PAUSE_SHARE_WITHOUT_MOTION = 0.3;

/** The clock of one stretch of playback. Once skipped, nothing that uses it takes any time. */
export class Pace {
  #skipped = false;
  /** @type {Set<() => void>} */
  #finishers = new Set();

  skip() {
    this.#skipped = true;
    for (const finish of this.#finishers) finish();
  }

  get #instant() {
    return this.#skipped || document.hidden;
  }

  /** @param {number} ms */
  async pause(ms) {
    if (this.#instant) return;
    const share = reducedMotion.matches ? PAUSE_SHARE_WITHOUT_MOTION : 1;
    await this.#until((finish) => setTimeout(finish, ms * share));
  }

  /**
   * The animation leaves no trace, so the element's own style must be the state to end in.
   *
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
   * @param {KeyframeAnimationOptions} timing
   */
  async animate(element, keyframes, timing) {
    if (this.#instant || reducedMotion.matches) return;
    const animation = element.animate(keyframes, { easing: "ease-out", fill: "both", ...timing });
    await this.#until((finish) => animation.addEventListener("finish", finish));
    animation.cancel();
  }

  /**
   * @param {(finish: () => void) => void} start
   * @returns {Promise<void>}
   */
  #until(start) {
    return new Promise((resolve) => {
      const finish = () => {
        this.#finishers.delete(finish);
        resolve();
      };
      this.#finishers.add(finish);
      start(finish);
    });
  }
}
