"""The history's screen, and a module that arranges each of its tabs."""
