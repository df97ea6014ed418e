"""Solve a card as a person would: keep pencil marks, and rub some out for a reason at each step.

`notes` are the pencil marks, `deductions` rub them out, `plans` choose which deduction comes next, and
`techniques` name each one. `dcode.language` puts them into sentences.
"""
