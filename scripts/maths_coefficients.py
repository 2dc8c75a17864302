#!/usr/bin/env python3
"""Prints libs/core/src/maths/coefficients.inl.

Each polynomial is a long Taylor series, shortened by subtracting Chebyshev polynomials (Lanczos's
economisation), which comes close to the least greatest error. The arithmetic is in fractions.
"""

from fractions import Fraction
from math import factorial

TERMS = 30
PI = Fraction("3.14159265358979323846264338327950288419716939937510")
Series = list[Fraction]


def chebyshev(low: Fraction, high: Fraction) -> list[Series]:
    """The Chebyshev polynomials of the interval, lowest degree and lowest power first."""
    shift, slope = -(high + low) / (high - low), 2 / (high - low)
    found = [[Fraction(1)], [shift, slope]]
    while len(found) < TERMS:
        before, last = found[-2:]
        terms = zip([*last, 0], [0, *last], [*before, 0, 0], strict=True)
        found.append([2 * (shift * same + slope * lower) - old for same, lower, old in terms])
    return found


def economise(series: Series, low: Fraction, high: Fraction, terms: int) -> Series:
    for basis in reversed(chebyshev(low, high)[terms:]):
        share = series[-1] / basis[-1]
        series = [own - share * other for own, other in zip(series, basis, strict=True)][:-1]
    return series


def tangent_series() -> Series:
    """(1/4 - z) tan(pi t) / t in powers of z = t^2, from tan' = 1 + tan^2."""
    odd = [Fraction(1)]
    for k in range(1, TERMS):
        odd.append(sum((odd[i] * odd[k - 1 - i] for i in range(k)), Fraction(0)) / (2 * k + 1))
    scaled = [term * PI ** (2 * k + 1) for k, term in enumerate(odd)]
    return [term / 4 - lower for term, lower in zip(scaled, [0, *scaled[:-1]], strict=True)]


def show(name: str, meaning: str, coefficients: Series) -> None:
    print(f"\n/// {meaning}\nconstexpr std::array {name}{{")
    for coefficient in coefficients:
        print(f"  {float(coefficient).hex()},")
    print("};")


print("// Written by scripts/maths_coefficients.py. The lowest power comes first.")
print("// clang-format off")
show("log_terms", "(2 atanh(s) / s - 2) / z, for z = s^2 up to 0.02944.",
     economise([Fraction(2, 2 * k + 3) for k in range(TERMS)], Fraction(0), Fraction("0.02944"), 7))
show("exp_terms", "(e^r - 1 - r) / r^2, for r within 0.3466 of 0.",
     economise([Fraction(1, factorial(k + 2)) for k in range(TERMS)],
               Fraction("-0.3466"), Fraction("0.3466"), 10))
show("tan_terms", "(1/4 - z) tan(pi t) / t, for z = t^2 up to 1/4.",
     economise(tangent_series(), Fraction(0), Fraction(1, 4), 11))
print("// clang-format on")
