"""The inspector still imports this name."""

from msweep.engine.field import Field

flags_owed = Field.flags_owed
