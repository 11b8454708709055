"""The field and the rules. No input or output."""
