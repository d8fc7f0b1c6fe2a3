"""Splits a name into runs of one script and direction, in the order that they are seen."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb
from bidi import algorithm
from bidi.mirror import MIRRORED

_DIRECTIONS = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


class Run(NamedTuple):
    clusters: Sequence[str]  # as typed; each is a character with its marks and joiners
    right_to_left: bool


def visual_runs(text: str) -> list[Run]:
    """From left to right.

    >>> [("".join(run.clusters), run.right_to_left) for run in visual_runs("דן 12")]
    [('12', False), ('דן ', True)]
    """
    clusters = _clusters(text)
    scripts = _scripts(clusters)
    runs = []
    for (level, _), places in groupby(_seen(clusters), key=lambda at: (at[1], scripts[at[0]])):
        runs.append(Run([clusters[index] for index, _ in sorted(places)], level % 2 == 1))
    return runs


def _clusters(text: str) -> list[str]:
    clusters: list[str] = []
    for character in text:
        is_mark = unicodedata.category(character).startswith("M")
        if clusters and (is_mark or unicodedata.bidirectional(character) == "BN"):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _scripts(clusters: Sequence[str]) -> list[str | None]:
    """Spaces, digits and punctuation go with the script before them."""
    scripts: list[str | None] = []
    for cluster in clusters:
        buffer = hb.Buffer()
        buffer.add_str(cluster)
        buffer.guess_segment_properties()
        scripts.append(buffer.script or (scripts[-1] if scripts else None))
    return scripts


def _seen(clusters: Sequence[str]) -> list[tuple[int, int]]:
    """Each cluster's index and embedding level, by the Unicode bidirectional algorithm.

    The library's one-call form gives only reordered text, which can no longer be shaped.
    """
    # It drops joiners and fails on characters newer than Python's tables, so those get a stand-in.
    bases = "".join(
        "*" if unicodedata.bidirectional(cluster[0]) in ("", "BN") else cluster[0]
        for cluster in clusters
    )
    storage = algorithm.get_empty_storage()
    level = algorithm.get_base_level(bases)
    storage.update(base_level=level, base_dir="LR"[level])
    algorithm.get_embedding_levels(bases, storage)
    for index, entry in enumerate(storage["chars"]):
        entry["index"] = index
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        _resolve_bracket_pairs,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(storage, False)
    return [(entry["index"], entry["level"]) for entry in storage["chars"]]


def _resolve_bracket_pairs(storage: dict[str, Any], _debug: bool) -> None:
    """Rule N0, which the library lacks: a pair of brackets goes one way, round what it holds."""
    entries, base = storage["chars"], storage["base_dir"]
    for start, end in sorted(_bracket_pairs([entry["ch"] for entry in entries])):
        ways = [_DIRECTIONS.get(entry["type"]) for entry in entries]
        inside = set(filter(None, ways[start + 1 : end]))
        if inside:
            before = next(filter(None, reversed(ways[:start])), base)
            entries[start]["type"] = entries[end]["type"] = base if base in inside else before


def _bracket_pairs(characters: Sequence[str]) -> Iterator[tuple[int, int]]:
    unclosed: list[int] = []
    for index, character in enumerate(characters):
        closers = [MIRRORED.get(characters[start]) for start in unclosed]
        if unicodedata.category(character) == "Ps":
            unclosed.append(index)
        elif character in closers:
            depth = len(closers) - 1 - closers[::-1].index(character)
            yield unclosed[depth], index
            del unclosed[depth:]
