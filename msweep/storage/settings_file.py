"""The settings in force, and their file."""

import os
from collections.abc import Callable

from msweep.engine.errors import MsweepError
from msweep.formats.decoding import decode, lines_of
from msweep.storage import settings_text
from msweep.storage.files import data_path, locked, read_limited, write_whole
from msweep.storage.settings import Keys, Settings, check_key
from msweep.text import printable, reason

MAX_BYTES = 64 << 10
_FAULTS_NAMED = 3

Change = Callable[[Settings], Settings]


class SettingsFile:
    """A fault in the file is a warning, and stops the file from being written."""

    def __init__(self, default_keys: Keys) -> None:
        self.path = data_path("settings.ini")
        self._default_keys = default_keys
        self.values = Settings()  # A caller may replace these for one run.
        self.warnings: list[str] = []
        try:
            self.values, faults = settings_text.parse(self._lines(), default_keys)
        except OSError as error:
            self.warnings = [f"Cannot read the settings: {reason(error)} ({printable(self.path)})."]
            return
        if faults:
            named = [f"Settings line {line} is ignored: {cause}." for line, cause in faults[:_FAULTS_NAMED]]
            self.warnings = [*named, f"Correct or delete {printable(self.path)}."]

    def change(self, change: Change) -> list[str]:
        """Use the changed settings from now on, and remember them. Return any warnings."""
        self.values = self._checked(change(self.values))
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            with locked(self.path):
                self._store(change)
        except OSError as error:
            why = reason(error)
        except MsweepError as error:
            why = f"another game has changed them, and {error}"
        else:
            return []
        return [f"Settings hold for this run only: {why} ({printable(self.path)})."]

    def _store(self, change: Change) -> None:
        # Read again, so that another game's changes and a person's comments survive.
        lines = self._lines()
        stored, faults = settings_text.parse(lines, self._default_keys)
        if faults:
            raise OSError("the file has a fault, and is left as it is")
        data = settings_text.rewritten(lines, self._checked(change(stored))).encode()
        if len(data) > MAX_BYTES:
            raise OSError(f"the file would grow past its limit of {MAX_BYTES >> 10} KiB")
        write_whole(self.path, data)

    def _checked(self, settings: Settings) -> Settings:
        settings.rewind_count()
        for command in reversed(list(settings.keys)):  # The newest binding is the one to blame.
            check_key(command, settings.keys, self._default_keys)
        return settings

    def _lines(self) -> list[str]:
        try:
            return lines_of(decode(read_limited(self.path, MAX_BYTES)))
        except (FileNotFoundError, NotADirectoryError):
            return []
