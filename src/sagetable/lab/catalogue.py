"""Finds what a study measures in a game."""

from importlib import import_module

from sagetable.lab.gauge import Gauge


def gauge_for(game: str) -> Gauge:
    gauge: Gauge = import_module(f"sagetable.lab.{game}.gauge").GAUGE
    return gauge
