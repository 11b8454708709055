"""Find fields in memory dumps, whether they are raw bytes or a debugger's text."""
