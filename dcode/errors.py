"""The one kind of error that users are meant to read."""


class BadInput(ValueError):
    """Something typed or saved cannot be used. The message says why, in plain words."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would only frighten a pupil."""
        return str(self).splitlines()
