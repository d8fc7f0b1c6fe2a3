"""Keeps users' text from being run by a spreadsheet."""


def as_text(cell: str) -> str:
    """
    >>> as_text("=1+1"), as_text("Ann")
    ("'=1+1", 'Ann')
    """
    return f"'{cell}" if cell.startswith(tuple("=+-@")) else cell
