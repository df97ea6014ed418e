"""Every reliance on another package's private parts."""
