"""The parts of the text grid reader, from lines to blocks of rows, to cells, to their meaning."""
