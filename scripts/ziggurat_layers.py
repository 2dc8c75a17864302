#!/usr/bin/env python3
"""Prints libs/core/src/ziggurat/layers.inl.

Every layer has the same area. Its width is rounded up until the low 16 bits can hold the part
known to be under the curve, and its height follows from that width, so the rounding costs no
accuracy: the layers still cover the density, and what lies above it is rejected.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal, getcontext

getcontext().prec = 30


@dataclass
class Density:
    name: str
    layers: int
    at: Callable[[Decimal], Decimal]
    inverse: Callable[[Decimal], Decimal]
    beyond: Callable[[Decimal], Decimal]  # the area to the right of a point
    rough_tail: Decimal  # a little below the tail's start in an ideal ziggurat


def normal_beyond(x: Decimal) -> Decimal:
    """By Laplace's continued fraction."""
    fraction = x
    for k in range(400, 0, -1):
        fraction = x + k / fraction
    return (-x * x / 2).exp() / fraction


def bits_of(x: Decimal) -> int:
    return int(struct.unpack("<Q", struct.pack("<d", float(x)))[0])


def value_of(bits: int) -> Decimal:
    return Decimal(struct.unpack("<d", struct.pack("<Q", bits))[0])


def entry(least_width: Decimal, inner_width: Callable[[Decimal], Decimal]) -> int:
    rounded_up = (bits_of(least_width) | 0xFFFF) + 1
    widest = value_of(rounded_up | 0xFFFF)
    return rounded_up | int(65536 * inner_width(value_of(rounded_up)) / widest)


def build(density: Density, tail: Decimal) -> tuple[list[int], Decimal, Decimal] | None:
    """The layers, their area and the tail's start; None if they do not reach the top."""
    bottom = entry(tail + density.beyond(tail) / density.at(tail), lambda _: tail)
    for _ in range(12):  # the start at which the bottom layer's overhang is exactly the tail
        tail = value_of(bottom) - density.beyond(tail) / density.at(tail)
    area = value_of(bottom) * density.at(tail)
    layers, floor = [bottom], density.at(tail)

    def inner_width(width: Decimal) -> Decimal:
        return density.inverse(min(floor + area / width, Decimal(1)))

    while len(layers) < density.layers and floor < 1:
        layers.append(entry(density.inverse(floor), inner_width))
        floor += area / value_of(layers[-1])
    return (layers, area, tail) if floor >= 1 else None


def show(density: Density) -> None:
    low, high = density.rough_tail, density.rough_tail + Decimal("0.01")
    for _ in range(16):
        middle = (low + high) / 2
        low, high = (middle, high) if build(density, middle) else (low, middle)
    best = build(density, low)
    assert best and len(best[0]) == density.layers
    layers, area, tail = best
    print(f"\nconstexpr double {density.name}_area = {float(area).hex()};")
    print(f"constexpr double {density.name}_tail = {float(tail).hex()};")
    print(f"constexpr std::array<std::uint64_t, {len(layers)}> {density.name}_layers{{")
    for i in range(0, len(layers), 8):
        print("  " + " ".join(f"{layer:#x}," for layer in layers[i : i + 8]))
    print("};")


print("// Written by scripts/ziggurat_layers.py.\n// clang-format off")
show(Density("normal", 1024, lambda x: (-x * x / 2).exp(), lambda y: (-2 * y.ln()).sqrt(),
             normal_beyond, Decimal("4.03")))
show(Density("exponential", 2048, lambda x: (-x).exp(), lambda y: -y.ln(),
             lambda x: (-x).exp(), Decimal("10.02")))
print("// clang-format on")
