"""The three ways that input can be unusable."""


class _PlacedError(Exception):
    """`place` is `file:line` where that is known."""

    def __init__(self, message: str, place: str | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place


class InputError(_PlacedError):
    """The user's input is wrong."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class ShapeError(InputError):
    """An op was given operands or attributes that it does not accept."""


class UnsupportedError(_PlacedError):
    """The input is fine, but uses an op or a feature that is not modelled."""

    def __str__(self) -> str:
        return f"{self.message} ({self.place})" if self.place else self.message
