"""Checks whatever a page is showing with axe, in light and in dark."""

from functools import cache
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# A colour caught in the middle of a fade is not the one that anybody reads. And axe does not judge
# words on a gradient or near cropped artwork, so for the check the faint gradients give way to the
# colour under them, and artwork that is only decoration is emptied.
VIOLATIONS = """async () => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const flat = new CSSStyleSheet();
  flat.replaceSync(`body, .primary { background-image: none !important }
    svg[aria-hidden] > *, svg [aria-hidden] { display: none }`);
  document.adoptedStyleSheets = [flat];
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  document.adoptedStyleSheets = [];
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""


@cache
def _source():
    return SOURCE.read_text(encoding="utf-8")


def violations(page):
    """What axe's default rules find: WCAG A and AA, and its best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())  # Evaluated, since the page's policy refuses an inline script.
    was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    found = []
    for scheme in ("light", "dark") if was_dark else ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {violation}" for violation in page.evaluate(VIOLATIONS)]
    return found


def expect_accessible(page):
    found = violations(page)
    assert not found, "\n".join(found)
