"""A real package, so that it is not hidden by one that a peer installs under this name."""
