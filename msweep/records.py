"""`NamedTuple` without the import of `typing`, which would be a tenth of the time to the first frame."""

from collections import namedtuple

TYPE_CHECKING = False  # type checkers take this name as true

if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:

    class _RecordMaker(type):
        def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = type(name, (), body).__annotations__  # each Python version keeps them differently
            defaults = [body[field] for field in fields if field in body]
            record = namedtuple(name, fields, defaults=defaults, module=body["__module__"])
            for key, value in body.items():
                if key not in fields and not key.startswith("__class"):
                    setattr(record, key, value)
            return record

    class NamedTuple(metaclass=_RecordMaker):
        pass
