"""Reads and writes file formats. Only `opening` opens files; the other modules work on bytes and text."""
