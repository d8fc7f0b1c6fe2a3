"""A kit as a PDF at true scale. Import it only to print: its libraries are slow to load."""
