"""The trainer: its page, the round being played, its lessons and its sentences."""
