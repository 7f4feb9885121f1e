"""Sizes at which the benchmark's workloads are quick to test."""

from workloads import Draw


class SmallDraw(Draw):
    def size(self, n):
        return super().size(min(n, 200 + n // 100))
