"""The inspector as a page: a cursor on a field's bytes, and what they mean."""
