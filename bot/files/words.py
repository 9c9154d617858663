"""Yes and no, as people and their programs write them."""

_YES = ("1", "1.0", "1,0", "1.00", "1,00", "y", "yes", "true")
_NO = ("0", "0.0", "0,0", "0.00", "0,00", "n", "no", "false")
_ANSWERS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


def yes_or_no(cell: str) -> bool | None:
    return _ANSWERS.get(cell.casefold())
