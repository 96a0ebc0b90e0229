"""SPOILER: a fast solution to dictator. It has one slip, for `upruns hint` to find."""

from bisect import bisect_right

n = int(input())
values = [int(word) for word in input().split()]
runs = [[values[0]]]
ends = [-values[0]]
for i in range(1, n - 1):
    place = bisect_right(ends, -values[i])
    if place == len(runs):
        runs.append([])
        ends.append(0)
    runs[place].append(values[i])
    ends[place] = -values[i]
print("\n".join(" ".join(map(str, run)) for run in runs))
