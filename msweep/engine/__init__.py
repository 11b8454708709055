"""The field and the rules, with no input or output."""
