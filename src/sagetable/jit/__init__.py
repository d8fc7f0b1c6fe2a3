"""Compiling with Numba, for any game's kernel.

Start with `decorators.py`. `disk_cache.py` keeps the machine code between runs, and `simd.py` adds
vector types. A large kernel is built from `subroutines.py`, `records.py` and `bit_sets.py`.
Only `availability.py` and `optional.py` can be imported without Numba.
"""
