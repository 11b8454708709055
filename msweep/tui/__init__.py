"""This front end shows the dialog on the whole screen, through curses."""
