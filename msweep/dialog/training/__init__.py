"""This package has the trainer's page, the round being played, its lessons and its sentences."""
