"""The print-and-play kit: cards, camps, pieces, rulers, props and a reference."""
