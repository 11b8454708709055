"""The pages and their sentences. They know no terminal: `tui` and `plain` show them."""
