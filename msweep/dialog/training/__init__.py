"""The trainer's pages: a round, a rush and the list of topics, with their lessons and sentences."""
