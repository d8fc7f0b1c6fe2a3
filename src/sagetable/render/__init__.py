"""Turns the drawings that games describe into SVG and terminal text."""
