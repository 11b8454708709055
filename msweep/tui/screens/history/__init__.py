"""The history has one screen, and a module that arranges each of its tabs."""
