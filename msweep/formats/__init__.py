"""This package reads and writes files. Only `opening` opens them; the rest works on bytes and text."""
