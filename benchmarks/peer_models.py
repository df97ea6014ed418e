"""A card as OR-Tools CP-SAT and python-constraint2 would have it.

Each gets the fastest model that we found for it, and keeps tables that depend on no card, as our solver does.
Arithmetic is done with our exact `apply`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations, product
from operator import itemgetter
from typing import Any, NamedTuple

import constraint
from ortools.sat.python import cp_model

from dcode import Card
from dcode.core.puzzle.statements import (
    RELATIONS,
    SIGNS,
    AllOperations,
    Calculation,
    ColouredSquare,
    Comparison,
    Expression,
    No,
    Operation,
    Parity,
    Sides,
    Signs,
    Statement,
    Use,
    apply,
    mentions,
)

Row = tuple[int, ...]
Roll = Sequence[int]  # the number that each of a card's colours shows


class Ways(NamedTuple):
    """How some dice make one result."""

    rows: set[Row]  # the numbers, and then the signs
    numbers: set[Row]
    columns: list[set[int]]


@cache
def ways(dice: int, sides: int) -> dict[object, Ways]:
    table: dict[object, set[Row]] = {}
    for numbers in product(range(1, sides + 1), repeat=dice):
        for signs in product(range(len(SIGNS)), repeat=dice - 1):
            result: Any = numbers[0]
            for sign, number in zip(signs, numbers[1:], strict=True):
                result = apply(result, SIGNS[sign], number)
            table.setdefault(result, set()).add(numbers + signs)
    return {
        result: Ways(rows, {row[:dice] for row in rows}, [*map(set, zip(*rows, strict=True))])
        for result, rows in table.items()
    }


@cache
def pair_values(sides: int) -> dict[str, dict[Row, object]]:
    """What two dice come to, with each sign between them."""
    rolls = list(product(range(1, sides + 1), repeat=2))
    return {sign: {(a, b): apply(a, sign, b) for a, b in rolls} for sign in SIGNS}


def value_of(side: Expression, colours: Sequence[str], sides: int) -> Callable[[Roll], Any]:
    match side:
        case int():
            return lambda _: side
        case str():
            return itemgetter(colours.index(side))
        case Operation((str(first), str(second)), (sign,)):
            table, pair = pair_values(sides)[sign], itemgetter(colours.index(first), colours.index(second))
            return lambda roll: table[pair(roll)]
    rest = Operation(side.terms[:-1], side.signs[:-1]) if side.signs[1:] else side.terms[0]
    left, right = value_of(rest, colours, sides), value_of(side.terms[-1], colours, sides)
    return lambda roll: apply(left(roll), side.signs[-1], right(roll))


def link_test(
    link: tuple[Expression, str, Expression], colours: Sequence[str], sides: int
) -> Callable[[Roll], bool]:
    left, holds, right = (
        value_of(link[0], colours, sides),
        RELATIONS[link[1]],
        value_of(link[2], colours, sides),
    )
    return lambda roll: (a := left(roll)) is not None and (b := right(roll)) is not None and holds(a, b)


def is_plain(calculation: Calculation) -> bool:
    """Whether it is like `A1 ? B1 ? C1 = 6`, with nothing printed but its result."""
    run, signs = calculation.operands, calculation.signs
    return run == calculation.squares and all(type(sign) is int for sign in signs)


def refusal(statement: Statement) -> NotImplementedError:
    return NotImplementedError(f"The peers' models do not cover `{statement}` on this card.")


class Counter(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def cp_sat(card: Card) -> int:
    """A variable for each square's number, each colour's number and place, and each sign."""
    model, dice, sides = cp_model.CpModel(), len(card.squares), card.sides
    number: dict[object, Any] = {
        name: model.new_int_var(1, sides, name) for name in card.squares + card.colours
    }
    place = {colour: model.new_int_var(0, dice - 1, "") for colour in card.colours}
    faces = cp_model.Domain.from_values([SIGNS.index(face) for face in card.faces])
    signs: dict[object, Any] = {n: model.new_int_var_from_domain(faces, "") for n in range(card.circles)}
    squares = [number[square] for square in card.squares]
    model.add_all_different(place.values())
    for colour in card.colours:
        model.add_element(place[colour], squares, number[colour])
    for statement in card.statements:
        match statement:
            case Calculation(run, circles, result) if is_plain(statement):
                if not (fits := ways(len(run), sides).get(result)):
                    return 0
                columns = [number[square] for square in run] + [signs[circle] for circle in circles]
                model.add_allowed_assignments(columns, list(fits.rows))
            case ColouredSquare(square, colour):
                model.add(place[colour] == card.squares.index(square))
            case No(shown):
                for die in squares:
                    model.add(die != shown)
            case Use(shown):
                here = [model.new_bool_var("") for _ in squares]
                for flag, die in zip(here, squares, strict=True):
                    model.add(die == shown).only_enforce_if(flag)
                    model.add(die != shown).only_enforce_if(~flag)
                model.add_bool_or(here)
            case Parity(colour):
                among = cp_model.Domain.from_values(statement.among(card.numbers))
                model.add_linear_expression_in_domain(number[colour], among)
            case AllOperations() if card.circles == len(SIGNS):
                model.add_all_different(signs.values())
            case Comparison():
                for link in statement.links:
                    left, relation, right = link
                    if isinstance(left, Operation) or isinstance(right, Operation):
                        colours = list(dict.fromkeys(mentions(left, right)))
                        rolls = filter(
                            link_test(link, colours, sides), product(card.numbers, repeat=len(colours))
                        )
                        model.add_allowed_assignments([number[colour] for colour in colours], list(rolls))
                    else:
                        model.add(RELATIONS[relation](number.get(left, left), number.get(right, right)))
            case Signs() | Sides():
                pass  # they are in the variables' domains
            case _:
                raise refusal(statement)
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0  # no linear relaxation: it only slows a small enumeration
    solver.solve(model, counter)
    return counter.count


def python_constraint(card: Card) -> int:
    """A variable for each square's number and each sign, and one for the order of the colours.

    Variables for each colour, as CP-SAT has, make it several times slower. Checking forwards slows it too.
    """
    problem = constraint.Problem(constraint.OptimizedBacktrackingSolver(forwardcheck=False))
    squares, colours, sides = card.squares, card.colours, card.sides
    signs = {circle: f"sign {circle}" for circle in range(card.circles)}
    domains: dict[Any, Any] = dict.fromkeys(squares, frozenset(card.numbers))
    domains |= dict.fromkeys(signs.values(), frozenset(map(SIGNS.index, card.faces)))
    orders = list(permutations(range(len(squares))))  # each gives the square of each colour
    tests: list[Callable[[Roll], bool]] = []
    for statement in card.statements:
        match statement:
            case Calculation(run, circles, result) if is_plain(statement):
                if not (fits := ways(len(run), sides).get(result)):
                    return 0
                names = [*run, *map(signs.get, circles)]
                problem.addConstraint(lambda *row, rows=fits.rows: row in rows, names)
                # These two let it turn back before it has chosen the signs.
                problem.addConstraint(lambda *row, rows=fits.numbers: row in rows, run)
                for name, column in zip(names, fits.columns, strict=True):
                    domains[name] &= column
            case ColouredSquare(square, colour):
                die, place = colours.index(colour), squares.index(square)
                orders = [order for order in orders if order[die] == place]
            case No(shown):
                for square in squares:
                    domains[square] -= {shown}
            case Use(shown):
                problem.addConstraint(lambda *numbers, shown=shown: shown in numbers, squares)
            case Parity(colour):
                die, among = colours.index(colour), statement.among(card.numbers)
                tests.append(lambda roll, die=die, among=among: roll[die] in among)
            case AllOperations() if card.circles == len(SIGNS):
                problem.addConstraint(constraint.AllDifferentConstraint(), list(signs.values()))
            case Comparison():
                tests += [link_test(link, colours, sides) for link in statement.links]
            case Signs() | Sides():
                pass  # they are in the variables' domains
            case _:
                raise refusal(statement)

    def clues_hold(order: Row, *numbers: int) -> bool:
        roll = [numbers[place] for place in order]
        for test in tests:  # noqa: SIM110 (a loop is faster than `all`)
            if not test(roll):
                return False
        return True

    if tests:
        problem.addConstraint(clues_hold, ["order", *squares])
    for name, domain in (*domains.items(), ("order", orders)):
        if not domain:
            return 0
        problem.addVariable(name, list(domain))
    return len(problem.getSolutions())
