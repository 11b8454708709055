"""Read and write files. Only `opening` opens them; the rest works on bytes and text."""
