"""The least that a curses program can do: draw one line, and draw it again for each key."""

import curses


def main(window: "curses.window") -> None:
    keys = 0
    while True:
        window.addstr(0, 0, f"Move: {keys}")
        window.getch()
        keys += 1


if __name__ == "__main__":
    curses.wrapper(main)
