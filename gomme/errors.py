"""The one error that users are meant to see."""


class GommeError(Exception):
    """The job could not be run. The message names the cause and the remedy; commands exit with 2."""
