"""A first try at dictator, which makes the passes one by one. It has a bug."""

input()
camp = [int(word) for word in input().split()]
while camp:
    kept: list[int] = []
    sent: list[int] = []
    for value in camp:
        if value > kept[-1]:
            kept.append(value)
        else:
            sent.append(value)
    print(*kept)
    camp = sent
