"""The screens, and the parts that several of them share."""
