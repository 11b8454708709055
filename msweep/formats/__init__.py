"""File formats: bytes in, values out, and back. Nothing here opens a file."""
