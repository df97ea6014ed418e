"""A card as OR-Tools CP-SAT and python-constraint2 would have it.

Both get the model that their own users would write: a variable for each square's number, each colour's
number and place, and each sign; each statement over the fewest variables that it can have; and the solver's
built-in constraints where it has them. Arithmetic is done with our exact `apply`.
"""

from collections.abc import Callable
from functools import cache
from itertools import product

import constraint
from ortools.sat.python import cp_model

from dcode import Card
from dcode.core.puzzle.checker import compare
from dcode.core.puzzle.statements import (
    NUMBERS,
    RELATIONS,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    No,
    Operation,
    Use,
    apply,
    mentions,
)


@cache
def ways(dice: int) -> dict[object, list[tuple[int, ...]]]:
    """The arithmetic tables, which depend on no card: the numbers and then the signs, for each result."""
    table: dict[object, list[tuple[int, ...]]] = {}
    for numbers in product(NUMBERS, repeat=dice):
        for signs in product(range(len(SIGNS)), repeat=dice - 1):
            result = numbers[0]
            for sign, number in zip(signs, numbers[1:], strict=True):
                result = apply(result, SIGNS[sign], number)
            table.setdefault(result, []).append(numbers + signs)
    return table


def link_test(left: object, relation: str, right: object) -> tuple[list[str], Callable[..., bool]]:
    colours = list(dict.fromkeys(mentions(left, right)))
    holds = RELATIONS[relation]
    if isinstance(left, str) and isinstance(right, str) and left != right:
        return colours, holds
    if isinstance(left, str) and isinstance(right, int):
        return colours, lambda number: holds(number, right)
    return colours, lambda *numbers: compare(left, relation, right, dict(zip(colours, numbers, strict=True)))


class Counter(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def cp_sat(card: Card) -> int:
    model, dice = cp_model.CpModel(), len(card.squares)
    number = {name: model.new_int_var(1, 6, name) for name in card.squares + card.colours}
    place = {colour: model.new_int_var(0, dice - 1, "") for colour in card.colours}
    faces = cp_model.Domain.from_values([SIGNS.index(face) for face in card.faces])
    signs = [model.new_int_var_from_domain(faces, "") for _ in range(card.circles)]
    squares = [number[square] for square in card.squares]
    model.add_all_different(place.values())
    for colour in card.colours:
        model.add_element(place[colour], squares, number[colour])
    for statement in card.statements:
        match statement:
            case Calculation(run, circles, result):
                columns = [number[square] for square in run] + [signs[circle] for circle in circles]
                model.add_allowed_assignments(columns, ways(len(run)).get(result, []))
            case ColouredSquare(square, colour):
                model.add(place[colour] == card.squares.index(square))
            case No(shown):
                for square in squares:
                    model.add(square != shown)
            case Use(shown):
                here = [model.new_bool_var("") for _ in squares]
                for flag, square in zip(here, squares, strict=True):
                    model.add(square == shown).only_enforce_if(flag)
                    model.add(square != shown).only_enforce_if(~flag)
                model.add_bool_or(here)
            case AllOperations():
                model.add_all_different(signs)
            case Comparison():
                for left, relation, right in statement.links:
                    if isinstance(left, Operation) or isinstance(right, Operation):
                        colours, test = link_test(left, relation, right)
                        fits = [row for row in product(NUMBERS, repeat=len(colours)) if test(*row)]
                        model.add_allowed_assignments([number[colour] for colour in colours], fits)
                    else:
                        model.add(RELATIONS[relation](number.get(left, left), number.get(right, right)))
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0  # no linear relaxation: it only slows a small enumeration
    solver.solve(model, counter)
    return counter.count


def python_constraint(card: Card) -> int:
    problem = constraint.Problem()
    banned = {statement.number for statement in card.statements if isinstance(statement, No)}
    problem.addVariables(card.squares + card.colours, [n for n in NUMBERS if n not in banned])
    signs = [f"sign {circle}" for circle in range(card.circles)]
    places = [f"place of {colour}" for colour in card.colours]
    problem.addVariables(signs, [SIGNS.index(face) for face in card.faces])
    problem.addVariables(places, range(len(card.squares)))
    problem.addConstraint(constraint.AllDifferentConstraint(), places)
    for (colour, place), (i, square) in product(
        zip(card.colours, places, strict=True), enumerate(card.squares)
    ):
        problem.addConstraint(
            lambda at, shows, there, i=i: at != i or shows == there, [place, colour, square]
        )
    for statement in card.statements:
        match statement:
            case Calculation(run, circles, result):
                fits = ways(len(run)).get(result, [])
                if not fits:
                    return 0
                names, rows = [*run, *(signs[circle] for circle in circles)], set(fits)
                problem.addConstraint(lambda *row, rows=rows: row in rows, names)
                # This solver only checks forwards, so give it the table's columns and its numbers too.
                for name, column in zip(names, zip(*fits, strict=True), strict=True):
                    problem.addConstraint(constraint.InSetConstraint(set(column)), [name])
                numbers = {row[: len(run)] for row in fits}
                problem.addConstraint(lambda *row, numbers=numbers: row in numbers, run)
            case ColouredSquare(square, colour):
                problem.addConstraint(
                    constraint.InSetConstraint({card.squares.index(square)}), [f"place of {colour}"]
                )
            case Use(shown):
                problem.addConstraint(lambda *numbers, shown=shown: shown in numbers, card.squares)
            case AllOperations():
                problem.addConstraint(constraint.AllDifferentConstraint(), signs)
            case Comparison():
                for link in statement.links:
                    colours, test = link_test(*link)
                    problem.addConstraint(test, colours)
    return len(problem.getSolutions())
