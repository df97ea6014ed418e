"""Investigation 20's claims, from the times table and by whole numbers alone."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import gcd, isqrt

from dcode.classroom.lessons import course

SIZES = range(4, 51)
PRIMES = [5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47]


def answer(name):
    return course.exercise(f"20-{name}").answer


@cache
def ways(n, parted=False):
    found = Counter()
    for a in range(1, n + 1):
        for b in range(1, a if parted else n + 1):
            found.update([a + b, a - b, a * b] + [a // b] * (a % b == 0))
    return found


def good(counts):
    return {t for t, count in counts.items() if count == 1}


def share(counts):
    return Fraction(len(good(counts)), len(counts))


def sieved(n):
    """How many cards are good. Any other way to make k² is d·u² × d·v², where k = d·u·v and u < v."""
    pairs = [(u, v) for v in range(2, isqrt(n) + 1) for u in range(1, v) if gcd(u, v) == 1]
    spoilt = {d * u * v for u, v in pairs for d in range(1, n // (v * v) + 1)}
    return 1 + sum(k * k > 2 * n and k not in spoilt for k in range(1, n + 1))


def test_the_table_of_twins_row_by_row():
    for n in range(2, 51):
        counts, table = ways(n), Counter(a * b for a in range(1, n + 1) for b in range(1, n + 1))
        assert all(counts[t] == n + t for t in range(-n, 1))
        assert all(counts[t] >= 2 for t in range(1, 2 * n + 1))
        assert all(counts[t] == table[t] for t in range(2 * n + 1, n * n + 2))
        assert all(isqrt(t) ** 2 == t for t in good(counts) - {1 - n})
        assert len(good(counts)) == sieved(n) <= n


def test_the_harmonic_bound():
    for n in SIZES:
        for row in range(1, n + 1):
            assert sum(row * face > (row - 1) * n for face in range(1, n + 1)) >= Fraction(n, row)
        assert share(ways(n)) <= 1 / sum(Fraction(1, row) for row in range(1, n + 1))
    assert answer("row") == sum(5 * face > 240 for face in range(1, 61))


def test_the_shares_that_are_quoted(saved_output):
    assert [round(100 * share(ways(n))) for n in (6, 50)] == [15, 3]
    assert [round(100 * share(ways(n, True))) for n in (6, 50)] == [35, 59]
    assert f"36 has {ways(10)[36]} solutions" in saved_output("20", "ordinary =")


def test_when_a_square_is_spoilt():
    def spoilt(k):
        return next(n for n in range(k, 51) if k * k not in good(ways(n)))

    assert [spoilt(k) for k in (4, 6, 7, 10)] == [8, 9, 25, answer("spoilt")]


def test_without_twins_the_share_jumps_at_every_prime():
    for p in PRIMES:
        before, after = ways(p - 1, True), ways(p, True)
        assert share(after) - share(before) > Fraction(1, 50)
        assert all(p * k not in before and after[p * k] == 1 for k in range(3, p))
    assert 42 in good(ways(13, True)) - good(ways(14, True))


def test_simpsons_paradox(saved_output):
    rows = []
    for n in (6, 12, 25, 50):
        counts = ways(n, True)
        big, small = ({t: c for t, c in counts.items() if (t > 2 * n) == kind} for kind in (True, False))
        assert len(small) <= 2 * n
        rows.append((share(big), share(small), share(counts)))
    big, small, whole = map(list, zip(*rows, strict=True))
    assert big == sorted(set(big), reverse=True) and small == sorted(set(small), reverse=True)
    assert whole == sorted(set(whole))
    printed = [line.split()[2:] for line in saved_output("20", "good, among").splitlines()[2:]]
    assert printed == [[f"{float(part):.0%}" for part in row] for row in rows]
    assert answer("mixture") == 80 * 3 // 4 - 20


def test_the_pattern_that_breaks():
    assert [sieved(n) for n in (100, 200, 400, 800, 10_000)] == [53, 103, 203, 417, 4948]
