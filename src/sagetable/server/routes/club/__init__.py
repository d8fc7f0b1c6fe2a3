"""A club's routes. docs/researchers/http.md describes the public ones."""
