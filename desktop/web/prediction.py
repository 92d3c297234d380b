"""Rewrites speech so that it deflates to half its size, not two thirds. Nothing is lost.

Each sample gives way to its difference from a weighted sum of those before it, which is small.
page/prediction.js undoes it.
"""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

BLOCK = 256  # samples that share their weights
ORDER = 8  # weights
SHIFT = 5  # each is a signed byte, in 32nds


@cache
def differences(samples: bytes) -> bytes:
    """One for each sample, and then every block's weights."""
    wave = np.frombuffer(samples, np.uint8).astype(np.float32) - 128
    padded = np.pad(wave, (ORDER, -len(wave) % BLOCK))
    windows = sliding_window_view(padded, ORDER + 1).reshape(-1, BLOCK, ORDER + 1)
    errors, weights = [], []
    for some in np.array_split(windows, len(windows) // 500 + 1):
        blocks = np.ascontiguousarray(some)
        products = (blocks.transpose(0, 2, 1) @ blocks).astype(float)  # exact, being whole numbers
        best = np.linalg.solve(products[:, :-1, :-1] + 99 * np.eye(ORDER), products[:, :-1, -1:])
        weights.append(np.round(best * (1 << SHIFT)).clip(-128, 127).astype(np.int8))
        sums = (blocks[..., :-1] @ weights[-1].astype(np.float32))[..., 0].astype(np.int32)
        errors.append((blocks[..., -1].astype(np.int32) - (sums >> SHIFT)).astype(np.int8))
    return np.concatenate(errors).tobytes()[: len(samples)] + np.concatenate(weights).tobytes()
