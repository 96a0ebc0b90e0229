# Safe Dictator Sort, in O(N log N). From Programmeringsolympiaden 2026, by Joshua Andersson.
#
# One sweep makes all the passes at once. Call what a pass keeps a run: each value joins the first
# run whose last value is smaller, or else starts a new one. The runs' last values never rise from
# one run to the next, so binary search finds that run.

from bisect import bisect_right


def main() -> None:
    input()  # N, which the second line tells as well
    runs: list[list[int]] = []
    negated_lasts: list[int] = []  # negated, because bisect needs a list that never falls
    for value in map(int, input().split()):
        index = bisect_right(negated_lasts, -value)
        if index == len(runs):
            runs.append([value])
            negated_lasts.append(-value)
        else:
            runs[index].append(value)
            negated_lasts[index] = -value

    print("\n".join(" ".join(map(str, run)) for run in runs))


if __name__ == "__main__":
    main()
