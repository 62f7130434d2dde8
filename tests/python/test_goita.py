import pytest
from support import HANDS, dealt, played

import goraku
from goraku import Piece, goita


def test_the_table_shows_each_viewer_its_own_part():
    match = dealt()
    match.push("13")
    assert (match.phase, match.dealer, match.attacker, match.attack) == (
        "answer",
        1,
        1,
        Piece.KNIGHT,
    )
    assert match.played(1) == [(Piece.PAWN, True), (Piece.KNIGHT, False)]
    view = match.view()
    assert view.played(1) == [(None, True), (Piece.KNIGHT, False)]
    assert (view.viewer, view.hand(2), view.hand(1)) == (2, list(Piece), [None] * 6)
    assert [str(move) for move in view.move_stack] == ["x3"]
    assert view.move_stack == [dealt().mask_move("13", viewer=2)]


def test_a_move_is_made_of_pieces():
    rules = goraku.Rules("goita")
    play, masked, passing = rules.play(Piece.PAWN, Piece.KING), rules.play(None, 3), rules.move("p")
    assert (f"{play}", play.first, play.attack) == ("18", Piece.PAWN, Piece.KING)
    assert (f"{masked}", masked.first, masked.attack) == ("x3", None, Piece.KNIGHT)
    assert (passing.first, passing.attack, rules.notation(passing, 2)) == (None, None, "2p")
    assert rules.move("11")  # number 0, and yet true


def test_hands_are_digits_kanji_or_pieces():
    match = goraku.Goita()
    match.deal(["し香馬銀金角飛王", "1234 5679", [1, 1, 1, 1, 2, 3, 4, 5], "54321111"], dealer=1)
    assert match == dealt()


@pytest.mark.parametrize(
    ("hands", "dealer", "message"),
    [
        (HANDS[:3], 1, "4 hands"),
        (["1234567", *HANDS[1:]], 1, "8 pieces"),
        (["1234567?", *HANDS[1:]], 1, "expected pieces"),
        (["88888888", *HANDS[1:]], 1, "piece"),
        (HANDS, None, "needs a dealer"),
        (HANDS, 5, "seat"),
    ],
)
def test_a_bad_deal_is_explained(hands, dealer, message):
    with pytest.raises(goraku.Error, match=message):
        goraku.Goita().deal(hands, dealer)


def test_a_view_follows_a_real_table():
    view = goraku.GoitaView("goita", 2)
    view.deal(["x" * 8, HANDS[1], [None] * 8, "x" * 8], dealer=1)
    assert view == dealt().view(2)
    with pytest.raises(goraku.IllegalMoveError) as caught:
        view.push("13")
    assert caught.value.name == "viewer-cannot-know"


def test_a_deal_can_be_relayed_to_a_view():
    view, client = dealt().view(2), goraku.GoitaView("goita", 2)
    (event,) = view.events()
    client.deal(*view.dealt(event.step))
    assert (client, event.to_move) == (view, 1)
    assert [str(move) for move in client.possible_moves][:2] == ["x1", "x2"]
    with pytest.raises(goraku.ArgumentError, match="not a deal"):
        view.dealt(2)


def test_five_pawns_are_declared_and_answered():
    match = goraku.Goita()
    match.deal(["11111234", "12345678", "11235678", "11234455"], dealer=1)
    assert (match.phase, match.turn, match.view(0).has_declared_pawns(1)) == ("five-pawns", 3, True)
    match.push("r")
    assert match.is_chance_due()


def test_partners_are_drawn_and_a_ring_is_dealt():
    draw, ring = goita.draw_partners(1), goita.shuffle_ring(2)
    assert sorted(draw.seats) == [1, 2, 3, 4]
    assert draw.pieces[draw.seats.index(draw.dealer)] == max(draw.pieces)
    assert all(ring.count(piece) == piece.count for piece in Piece)
    match = goraku.Goita()
    match.deal_ring(ring, 1, draw.dealer)
    assert match.hand(draw.dealer) == sorted(ring[1::4])


def test_scoring_needs_no_state():
    assert (goita.finish_points(Piece.KING, Piece.KING), Piece.SILVER.points) == (100, 30)
    assert goita.hand_points("11111144") == 30
    assert goita.hand_points("11111144", six_shi_pair="double") == 60
    assert (Piece.LANCE.label(), Piece.LANCE.label("ja")) == ("lance", "香")
    assert "50" in Piece.KING.text()


def test_a_match_exports_history_strings_and_its_finished_deals():
    match = played("goita", 3, 40)
    assert goraku.Goita.from_record(match.history()).scores == match.scores
    finished = goraku.Goita.from_record(match.finished_record())
    assert (finished.scores, finished.status) == (match.scores, "chance")


@pytest.mark.parametrize("options", [{"six_shi_pair": "double"}, {"start": (30, 0)}])
def test_history_strings_hold_no_options_as_their_docstring_says_and_a_record_does(options):
    match = goraku.Goita(**options)
    match.deal(["11111144", "12345678", "11235678", "12233455"], dealer=1)
    assert goraku.Goita.from_record(match.history()).scores == (30, 0)
    assert goraku.Goita.from_record(match.history(), **options).scores == (60, 0)
    assert goraku.Goita.from_record(match.record()).scores == (60, 0)
    assert "options are not written" in match.history.__doc__
    assert "record()" in match.history.__doc__


def test_a_bare_seed_is_not_rolled_since_it_would_deal_alike_for_ever():
    with pytest.raises(TypeError, match="Rng"):
        goraku.Goita().roll(7)
