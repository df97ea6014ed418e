"""The form at the desk that builds a lesson's notebook."""
