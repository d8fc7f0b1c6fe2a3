"""Turns the drawings that games describe into SVG, PDF and terminal text."""
