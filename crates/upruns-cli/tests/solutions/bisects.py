"""A wrong solution to dictator: it bisects on the wrong side of equal values."""

from bisect import bisect_left

input()
runs: list[list[int]] = []
for value in map(int, input().split()):
    index = bisect_left(runs, -value, key=lambda run: -run[-1])
    if index == len(runs):
        runs.append([])
    runs[index].append(value)
for run in runs:
    print(*run)
