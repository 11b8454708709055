"""Reads a file or a process, and reports the field in it."""
