"""A table of measures, each with its target and a verdict."""

from typing import NamedTuple


class Measure(NamedTuple):
    title: str
    value: float
    unit: str
    target: float | None = None
    is_a_floor: bool = False  # The value should be at least the target, not at most.

    def row(self):
        cells = [self.title, f"{self.value:,.2f}{self.unit}", "", ""]
        if self.target is not None:
            is_met = self.value >= self.target if self.is_a_floor else self.value <= self.target
            cells[2:] = f"{self.target:g}{self.unit}", "met" if is_met else "**missed**"
        return f"| {' | '.join(cells)} |"


def print_measures(measures):
    print("\n| Measure | Result | Target | Verdict |\n|---|--:|--:|---|")
    for measure in measures:
        print(measure.row(), flush=True)
