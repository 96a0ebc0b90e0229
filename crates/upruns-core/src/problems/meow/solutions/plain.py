# The Largest Queue of Cat Groups, in O(N). From Luogu P11396.
#
# The earliest cat that is not yet in the queue must come next, so it starts a group. To make the
# following time as large as possible, the group grows towards the neighbour that arrives later.
# It goes on that way while the times rise: each such cat beats the start of a new group.


def main() -> None:
    n = int(input())
    # A cat in the queue has time 0, like the missing cat at either end of the row.
    times = [0, *map(int, input().split()), 0]
    cat_at = [0] * (n + 1)
    for cat in range(1, n + 1):
        cat_at[times[cat]] = cat

    queue: list[int] = []
    for cat in cat_at[1:]:
        step = 1 if times[cat + 1] > times[cat - 1] else -1
        latest = 0
        while times[cat] > latest:
            latest = times[cat]
            times[cat] = 0
            queue.append(latest)
            cat += step

    print(" ".join(map(str, queue)))


if __name__ == "__main__":
    main()
