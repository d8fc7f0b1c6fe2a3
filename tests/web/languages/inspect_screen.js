/** Every text on the page, and the layout faults that longer text causes. Run in the page. */
// biome-ignore lint/correctness/noUnusedVariables: test_screens.py evaluates this file
async function inspectScreen(untranslated) {
  const SLACK_PX = 2; // a line's box is a little larger than its letters
  const SPOKEN = ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "label"];
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

  const texts = [document.title];
  const faults = [];
  const brokenWords = [];
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("The page scrolls sideways");

  /** What is wrong with a line of text at `line`, judged by each box that encloses it. */
  function faultOf(line, element) {
    let scrolls = false;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(frame);
      const box = frame.getBoundingClientRect();
      const isTooWide = line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX;
      const isTooTall = line.top < box.top - SLACK_PX || line.bottom > box.bottom + SLACK_PX;
      const isButton = frame.matches("button, .button");
      scrolls ||= overflowY === "auto" || overflowY === "scroll";
      if (isButton && (isTooWide || isTooTall)) return "Spills out of its button";
      if (isTooWide && overflowX !== "visible") return "Cut off at the side";
      if (isTooTall && overflowY !== "visible" && !scrolls) return "Cut off above or below";
      if (position === "absolute" || position === "fixed") break;
    }
    return line.left < -SLACK_PX || line.right > width + SLACK_PX ? "Off the screen" : null;
  }

  function inspect(element, isSeen) {
    if (element.matches(untranslated)) return;
    texts.push(...SPOKEN.flatMap((name) => element.getAttribute(name) ?? []));
    for (const part of ["::before", "::after"])
      texts.push(...(getComputedStyle(element, part).content.match(/^".*"$/) ?? []));
    // A clip path hides text that is only for screen readers.
    const isDrawn = isSeen && getComputedStyle(element).clipPath === "none";
    for (const child of element.childNodes) {
      if (child instanceof Element) inspect(child, isDrawn);
      if (!(child instanceof Text) || !child.data.trim()) continue;
      texts.push(child.data);
      // The battlefield's scale is printed on the ground, and leaves the view with it.
      if (!isDrawn || !element.checkVisibility() || element.matches(".scale")) continue;
      const range = new Range();
      range.selectNode(child);
      const line = range.getBoundingClientRect();
      const fault = line.width > 1 && faultOf(line, element);
      if (fault) faults.push(`${fault}: ${child.data}`);
      for (const { 0: word, index } of child.data.matchAll(/[\p{Script=Latin}\u00ad]{4,}/gu)) {
        range.setStart(child, index);
        range.setEnd(child, index + word.length);
        const pieces = [...range.getClientRects()].filter((piece) => piece.width > 1);
        if (pieces.length > 1 && !word.includes("\u00ad") && !element.matches("a"))
          brokenWords.push(word);
      }
    }
  }

  inspect(document.body, true);
  return { texts, faults, brokenWords };
}
