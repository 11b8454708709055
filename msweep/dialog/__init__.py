"""The typed language, the menus and a game in progress. No terminal: `tui` and `plain` show these."""
