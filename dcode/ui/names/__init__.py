"""Asking who is playing, and handing their work in."""
