"""Games as numbers, for the research environments: numbered actions and observation vectors."""
