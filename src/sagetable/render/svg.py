"""A picture as SVG."""

from html import escape

from sagetable.core.drawing import Box, Disc, Label, Picture, Polygon, Shape


def to_svg(picture: Picture) -> str:
    width, height = f"{picture.width:g}", f"{picture.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" font-family="sans-serif" role="img">'
        f"<title>{escape(picture.description)}</title>"
        f"{''.join(map(_element, picture.shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Box(x, y, width, height, fill, corner):
            return (
                f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" '
                f'rx="{corner:g}" fill="{fill}"/>'
            )
        case Disc(x, y, radius, fill, outline):
            return (
                f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" '
                f'stroke="{outline or "none"}"/>'
            )
        case Polygon(points, fill):
            corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            return f'<polygon points="{corners}" fill="{fill}"/>'
        case Label(x, y, text, size, fill, anchor):
            return (
                f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}" '
                f'text-anchor="{anchor}" dominant-baseline="central">{escape(text)}</text>'
            )
