"""A small move generator for the referee to judge. Its argument names a bug to plant in it."""

import itertools
import sys

BUG = sys.argv[1] if len(sys.argv) > 1 else None


def legal_moves(history):
    *hands, start = history.replace("9", "8").split(",")[:5]
    hands, seat, attacker, attack = [list(hand) for hand in hands], int(start[1]), None, None
    king_shown, buried_by = False, None
    for move in history.replace("9", "8").split(",")[5:]:
        if move[1] != "p":
            is_lead = attacker in (None, seat)
            king_shown |= move[2] == "8" or (move[1] == "8" and not is_lead)
            buried_by = seat if is_lead and move[1] == "8" else buried_by
            hands[seat - 1].remove(move[1])
            hands[seat - 1].remove(move[2])
            attacker, attack = seat, move[2]
        seat = seat % 4 + 1
    hand, leads = hands[seat - 1], attacker in (None, seat)

    safe_from_king = "1" if BUG == "king-receives-lance" else "12"
    is_freed = king_shown or buried_by == seat or (buried_by and BUG == "any-buried-king-frees")
    king_may_attack = is_freed or hand.count("8") == 2 or len(hand) == 2
    if BUG == "crash" and attack == "7":
        sys.exit(1)
    for first, second in set(itertools.permutations(hand, 2)):
        receives = leads or first == attack or (first == "8" and attack not in safe_from_king)
        if receives and (second != "8" or king_may_attack):
            yield f"{seat}{first}{second}"
    if not leads and not (BUG == "no-pass-on-partner" and seat % 2 == attacker % 2 and king_shown):
        yield f"{seat}p"


for line in sys.stdin:
    print(*legal_moves(line.strip()), flush=True)
