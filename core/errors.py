"""The base of every error whose message is meant for a person."""


class OeqaError(Exception):
    """Names the cause and the remedy. The command line prints it without a traceback."""
