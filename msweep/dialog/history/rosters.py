from msweep.dialog.history.words import entry_lines as entry_lines
