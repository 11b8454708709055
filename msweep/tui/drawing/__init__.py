"""Lay screens out and draw them. Nothing here knows a key."""
