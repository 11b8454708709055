"""The front end that takes the whole screen, through curses."""
