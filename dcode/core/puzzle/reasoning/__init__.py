"""Solve a card as a person would: keep pencil marks, and rub some out for a reason at each step.

`notes` are the pencil marks, `deductions` rub them out, `plans` choose which deduction comes next, and
`facts`, `cases` and `words` put each one into sentences.
"""
