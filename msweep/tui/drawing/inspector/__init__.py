"""The parts of the inspector's screen: the bytes, the tiles, and the cards that explain them."""
