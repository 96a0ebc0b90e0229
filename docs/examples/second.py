"""A second try at dictator. It is right, but slow."""

input()
camp = [int(word) for word in input().split()]
while camp:
    kept = [camp[0]]
    sent = []
    for value in camp[1:]:
        if value > kept[-1]:
            kept.append(value)
        else:
            sent.append(value)
    print(*kept)
    camp = sent
