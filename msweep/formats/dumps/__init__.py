"""Fields in memory dumps: hex text, the ring finder, and winmine's bytes."""
