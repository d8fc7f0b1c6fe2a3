/**
 * For a shape that must hold text before it is laid out. A Japanese or Chinese character is about
 * two letters wide.
 *
 * @param {string} text
 */
export function widthInLetters(text) {
  return text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
}
