"""95% confidence intervals."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


def wilson(successes: int, trials: int) -> Interval:
    if not trials:
        return 0.0, 1.0
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - reach if successes else 0.0), (centre + reach if successes < trials else 1.0)


def paired_difference(only_first: int, only_second: int, trials: int) -> Interval:
    """Return the interval for the difference of two rates measured on the same deals.

    It is the Wald interval with one more disagreement each way, so that it does not shrink to
    nothing when there are few.
    """
    gains, losses, trials = only_first + 1, only_second + 1, trials + 2
    centre = (gains - losses) / trials
    reach = _Z * math.sqrt(((gains + losses) / trials - centre**2) / trials)
    return max(centre - reach, -1.0), min(centre + reach, 1.0)


def percentages(interval: Interval, sign: str = "") -> str:
    return f"{interval[0]:{sign}.2%} to {interval[1]:{sign}.2%}"
