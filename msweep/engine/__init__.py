"""The engine holds the field and applies the rules. It does no input or output."""
