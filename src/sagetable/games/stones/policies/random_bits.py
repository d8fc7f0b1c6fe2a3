"""SplitMix64, a quick and well mixed hash. It breaks the bots' ties."""

_GOLDEN, _MIX_1, _MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = 2**64


def splitmix(key: int, number: int) -> int:
    """63 random bits. The kernel has its own, on machine words that wrap round by themselves."""
    bits = (key + number * _GOLDEN) % _WORD
    bits = (bits ^ bits >> 30) * _MIX_1 % _WORD
    bits = (bits ^ bits >> 27) * _MIX_2 % _WORD
    return (bits ^ bits >> 31) >> 1
