"""The dialog holds the pages and their sentences. It knows no terminal: `tui` and `plain` show it."""
