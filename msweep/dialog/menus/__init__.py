"""The main menu and the menus under it."""
