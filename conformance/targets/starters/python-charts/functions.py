"""The functions that the charts apply, as docs/spec/functions.md defines them."""

import math

RISKS = ["low", "medium", "high", "destructive"]
LANDS = ["private", "shared", "public"]


def full_at(window):
    return 49152 if window is None else math.floor(window * 0.8)


def occupancy(window, reported, size):
    return size // 4 if window is None else max(reported or 0, size // 4)


def left_under(ceiling, total):
    if ceiling is None:
        return None
    return 0 if total is None else max(0, ceiling - total)


def share_of(left, children, most_turns):
    share = {name: None if amount is None else amount // children for name, amount in left.items()}
    turns = share["max_turns"]
    return {**share, "max_turns": most_turns if turns is None else min(turns, most_turns)}


FUNCTIONS = {
    "add": lambda a, b: None if a is None or b is None else a + b,
    "backOffMs": lambda first, retries, after: max(min(first * 2**retries, 8000), min(after or 0, 600000)),
    "bytesToFree": lambda window, tokens: 4 * (tokens - (24576 if window is None else window // 2)),
    "bytesToSpare": lambda size, to_free: min(49152, max(0, size - to_free) // 2),
    "bytesWhenFull": lambda window: 4 * full_at(window),
    "fullAt": full_at,
    "landRank": LANDS.index,
    "leftUnder": left_under,
    "occupancy": occupancy,
    "onceResponded": lambda responded, total: total if responded else None,
    "pollDelay": lambda every, failures: max(every, min(3600000, every * 2**failures)),
    "providerCause": lambda code: f"provider-{code}",
    "riskRank": lambda risk: None if risk is None else RISKS.index(risk),
    "shareOf": share_of,
    "smallestCeiling": lambda share: min(each for each in share.values() if each is not None),
    "windowAfterOverflow": lambda window, size: size // 4 if window is None else min(window, size // 4),
}
