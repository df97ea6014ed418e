"""Spanish. It was translated by a model, and has not yet been checked by a native speaker."""
