"""Getting many verdicts: worker processes, the cache, and the files that a run writes."""
