"""The report's charts, as SVG. Each is narrow enough to read on a phone."""

import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from typing import Any, NamedTuple

from matplotlib import style, ticker
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from numpy.typing import NDArray

from sagetable.interfaces.metrics import HeatMap
from sagetable.lab.statistics.estimates import Estimate

INK, SOFT_INK, GRID, FILL, STRONG, SIGNIFICANT = (
    *("#26302b", "#5d6258", "#e6dcc6"),
    *("#9cc3b2", "#24594b", "#b4471f"),
)
_HEAT = LinearSegmentedColormap.from_list("heat", ["#fbf5e4", "#e9c877", "#c9622c", "#4f1a1c"])
_WIDTH, _LINE_HEIGHT, _TRACK_HEIGHT, _AXIS_HEIGHT = 3.5, 0.2, 0.22, 0.28  # inches
_LINE_CHARACTERS = 46
_STYLE = {
    "font.size": 9.5,
    "font.sans-serif": ["Segoe UI", "Helvetica Neue", "Arial", "Liberation Sans", "DejaVu Sans"],
    "svg.fonttype": "none",
    "svg.hashsalt": "sagetable",  # the same results give the same bytes
    "text.parse_math": False,
    "text.color": INK,
    "axes.labelcolor": SOFT_INK,
    "axes.axisbelow": True,
    "grid.color": GRID,
    **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    **{f"{axis}tick.labelcolor": SOFT_INK for axis in "xy"},
    **{f"{axis}tick.labelsize": 8.5 for axis in "xy"},
}


class ChartRow(NamedTuple):
    """One labelled estimate in an interval chart."""

    label: str
    estimate: Estimate
    fair: float | None = None
    is_clear: bool = False  # whether it differs significantly from `fair`
    text: str = ""  # in place of the estimate's own

    @property
    def is_unseen(self) -> bool:
        return self.estimate.high == 0 and not self.text

    @property
    def value_text(self) -> str:
        return (
            "none seen" if self.is_unseen else f"{self.text or self.estimate}{' *' * self.is_clear}"
        )


@contextmanager
def chart_style() -> Iterator[None]:
    """Draw charts inside this block. It overrides the user's own matplotlib settings."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in its own fonts
        yield


def interval_chart(rows: Sequence[ChartRow], limits: tuple[float, float], as_bars: bool) -> str:
    """For each row, a line of text above a dot or bar with its confidence interval."""
    labels = _wrapped(rows)
    height = sum(_LINE_HEIGHT * len(lines) + _TRACK_HEIGHT for lines in labels)
    figure = Figure((_WIDTH, height + _AXIS_HEIGHT))
    axes = figure.add_axes(
        (0.04, _AXIS_HEIGHT / (height + _AXIS_HEIGHT), 0.9, height / (height + _AXIS_HEIGHT))
    )
    axes.set(xlim=limits, ylim=(height, 0), yticks=[])
    _number_axis(axes.xaxis, rows[0].estimate.is_share)
    text_style: dict[str, Any] = {"transform": axes.get_yaxis_transform(), "va": "baseline"}
    y = 0.0
    for row, lines in zip(rows, labels, strict=True):
        value, low, high, _ = row.estimate
        colour = SIGNIFICANT if row.is_clear else STRONG
        for line in lines:
            y += _LINE_HEIGHT
            axes.text(0, y - 0.04, line, **text_style)
        axes.text(1, y - 0.04, row.value_text, ha="right", color=colour, **text_style)
        middle = y + 0.08
        axes.barh(middle, limits[1] - limits[0], 0.11, limits[0], color=GRID, alpha=0.55, lw=0)
        if as_bars:
            axes.barh(middle, value, 0.11, color=FILL, lw=0)
        if row.fair is not None:
            axes.plot([row.fair] * 2, [middle - 0.085, middle + 0.085], color=INK, lw=1.2)
        axes.plot([low, high], [middle] * 2, color=colour, lw=1.6, solid_capstyle="butt")
        axes.plot(value, middle, "o", color=colour, ms=3 if as_bars else 5.5, clip_on=False)
        y += _TRACK_HEIGHT
    return _svg(figure)


def histogram(edges: Sequence[int], shares: Sequence[Estimate], top: float, unit: str) -> str:
    """Bar `n` covers the integers in `range(edges[n], edges[n + 1])`. `top` is the y limit."""
    figure = Figure((_WIDTH, 2))
    axes = figure.add_axes((0.13, 0.22, 0.84, 0.74))
    step = edges[1] - edges[0]
    middles = [edge + (step - 1) / 2 for edge in edges[:-1]]
    axes.bar(middles, [each.value for each in shares], 0.86 * step, color=FILL)
    seen = [(x, each.low, each.high) for x, each in zip(middles, shares, strict=True) if each.value]
    axes.vlines(*zip(*seen, strict=True), color=STRONG, lw=1.1)
    axes.set(xlabel=unit, ylim=(0, top), xlim=(edges[0] - 1, edges[-1]))
    axes.xaxis.set_major_locator(ticker.MaxNLocator(6, integer=True, min_n_ticks=1))
    _number_axis(axes.yaxis, is_share=True)
    axes.grid(axis="y")
    return _svg(figure)


def curves(lines: Mapping[str, Sequence[tuple[str, Estimate]]], x_label: str, goal: float) -> str:
    """Each line's estimates by their place on the x axis, with a dashed line at the goal."""
    figure = Figure((_WIDTH, 2.8), layout="constrained")
    axes = figure.add_subplot()
    for label, points in lines.items():
        xs, estimates = zip(*points, strict=True)
        errors = [[e.value - e.low for e in estimates], [e.high - e.value for e in estimates]]
        colour = STRONG if len(lines) == 1 else None
        axes.errorbar(
            xs, [e.value for e in estimates], errors, fmt="o-", ms=4, c=colour, label=label
        )
    axes.axhline(goal, color=SIGNIFICANT, ls="--", lw=1)
    axes.set_xlabel(x_label)
    _number_axis(axes.yaxis, estimates[0].is_share)
    axes.grid(axis="y")
    if len(lines) > 1:
        axes.legend(fontsize=7.5, frameon=False)
    return _svg(figure)


def heat_map(spec: HeatMap, means: NDArray[Any], top: float) -> str:
    """A grid coloured by `means`, on a scale from 0 to `top`."""
    rows, columns = means.shape
    width = min(2.75, 2.75 * columns / rows)
    height = width * rows / columns + 0.35
    figure = Figure((_WIDTH, height))
    left = (_WIDTH - width - 0.45) / 2 / _WIDTH
    axes = figure.add_axes((left, 0.1 / height, width / _WIDTH, 1 - 0.35 / height))
    mesh = axes.pcolormesh(means, cmap=_HEAT, vmin=0, vmax=top, edgecolors="#fffcf4", lw=0.4)
    axes.set(xlim=(0, columns), ylim=(rows, 0))
    axes.xaxis.tick_top()
    for axis, names in ((axes.xaxis, spec.column_labels), (axes.yaxis, spec.row_labels)):
        axis.set_ticks([place + 0.5 for place in range(len(names))], list(names))
    for x, y, radius, name in spec.rings:
        axes.add_patch(Circle((x, y), radius, fill=False, color=STRONG, lw=1.2, clip_on=False))
        axes.text(x, y, name, ha="center", va="center", color=STRONG, weight="bold")
    colour_bar = figure.colorbar(mesh, cax=_colour_bar_axes(axes, width))
    colour_bar.outline.set(visible=False)
    _number_axis(colour_bar.ax.yaxis, is_share=False)
    return _svg(figure)


def _colour_bar_axes(axes: Axes, width: float) -> Axes:
    return axes.inset_axes((1 + 0.1 / width, 0, 0.1 / width, 1))


def _wrapped(rows: Sequence[ChartRow]) -> list[list[str]]:
    """Each label's lines. If any value does not fit beside its label, all get an extra line."""
    is_crowded = any(len(row.label) + len(row.value_text) >= _LINE_CHARACTERS for row in rows)
    return [textwrap.wrap(row.label, _LINE_CHARACTERS) + [""] * is_crowded for row in rows]


def _number_axis(axis: Any, is_share: bool) -> None:
    axis.set_major_locator(ticker.MaxNLocator(5, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda x, _: f"{100 * x:zg}%" if is_share else f"{x:z,g}")


def _svg(figure: Figure) -> str:
    text = StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", transparent=True, metadata=no_metadata)
    return text.getvalue()[text.getvalue().index("<svg") :]
