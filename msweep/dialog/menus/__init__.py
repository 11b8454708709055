"""These modules hold the main menu and the menus under it."""
