"""Many games among bots: matches, and the studies and reports that are built on them."""
