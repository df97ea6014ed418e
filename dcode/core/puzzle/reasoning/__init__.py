"""Solve a card as a person would: keep pencil marks, and rub some out for a reason at each step.

`notes` are the pencil marks, `deductions` rub them out, `plans` choose which deduction comes next, and
`techniques` name each one. `outlines` and `telling` turn a plan into reasons, whose types are in `grounds`;
`evidence` picks the cases to show, and `nudges` are hints. `dcode.language` puts them all into sentences.
"""
