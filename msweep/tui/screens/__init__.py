"""Each file here is a screen, or a part that several screens share."""
