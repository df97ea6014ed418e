"""The two games' rules, solver, deductions and generator. Nothing here draws, or reads a file."""
