"""The calls that an app makes around a game: refusals, seeking, kept views and labels."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import TRIAL_DECK, dealt, played, states, step

import goraku


@given(states, st.integers(0, goraku.MAX_MOVES - 1), st.integers(1, 2))
def test_a_refusal_is_what_push_would_raise(state, number, seat):
    for position in (state, state.view(seat)):
        refusal, copy = position.refusal(number, seat), position.copy()
        if refusal is None:
            copy.push(number, seat)
            continue
        with pytest.raises(goraku.IllegalMoveError) as caught:
            copy.push(number, seat)
        assert refusal.name == caught.value.name
        assert refusal.text.isascii()
        assert not position.refusal(number, seat, "ja").text.isascii()


def test_a_refusal_reads_text_as_push_does():
    match = dealt()
    assert match.refusal("13") is None
    assert match.refusal("18").name == "king-cannot-attack"
    assert match.refusal("113", seat=2).name == "not-your-turn"
    assert match.refusal(10**6).name == "no-such-move"
    with pytest.raises(goraku.InvalidMoveError):
        match.refusal("what")


def test_seeking_goes_to_every_step_and_back(game):
    state, rng, records = goraku.State(game), goraku.Rng(3), {}
    while state.steps < 40 and not state.is_game_over():
        records[state.steps] = state.record(), state.view(1).record()
        step(state, rng)
    whole, view = state.record(), state.view(1)
    for steps, expected in sorted(records.items(), key=lambda item: item[0] * 7 % 11):
        assert state.seek(steps) == view.seek(steps) == steps
        assert (state.record(), view.record()) == expected
    state.seek(state.last_step)
    assert state.record() == whole
    with pytest.raises(goraku.ArgumentError, match=f"from 0 to {state.last_step}"):
        view.seek(state.last_step + 1)


def test_a_kept_view_follows_moves_undoing_and_other_rules(game):
    state, rng, view = goraku.State(game), goraku.Rng(1), goraku.View(game, 2)
    for turn in range(30):
        state.undo() if turn % 7 == 6 else step(state, rng)
        view.update(state)
        assert view == state.view(2)
    other = goraku.Goita(target=70) if game == "goita" else goraku.Yose(deck=TRIAL_DECK)
    view.update(other)
    assert view.rules == other.rules
    with pytest.raises(goraku.ArgumentError, match=f"expected {game}"):
        view.update(goraku.State("yose" if game == "goita" else "goita"))


def test_records_are_read_into_the_rules_that_they_were_played_under():
    rules = goraku.Rules("yose", deck=TRIAL_DECK)
    state = played(rules, 1, 10)
    assert goraku.State.from_record(state.record(), rules) == state
    assert goraku.View.from_record(state.view(1).record(), rules=rules).rules is rules
    with pytest.raises(goraku.ParseError):
        goraku.State.from_record(state.record(), goraku.Rules("yose"))
    with pytest.raises(goraku.ArgumentError):
        goraku.State.from_record(state.record(), goraku.Rules("goita"))
    with pytest.raises(goraku.ArgumentError, match="not both"):
        goraku.State.from_record(state.record(), rules, reshuffle=True)


def test_every_option_choice_and_bot_has_a_label_in_both_languages(game):
    english, japanese = goraku.options(game), goraku.options(game, "ja")
    for name, option in japanese.items():
        assert english[name].label.isascii()
        assert option.label
        assert tuple(option.choice_labels) == option.choices
    assert len({goraku.Bot(name).label("ja") for name in goraku.BOTS}) == len(goraku.BOTS)


def test_an_error_has_its_detail_in_japanese_even_after_pickling():
    with pytest.raises(goraku.ParseError) as caught:
        goraku.Goita(target="many")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.detail() == str(error)
    assert "many" in error.detail("ja")
    assert not error.detail("ja").isascii()


def test_a_seats_name_cannot_reorder_the_text_around_it():
    match = dealt()
    match.headers["player.1"] = "A\u202eki"
    assert [match.seat_name(1), match.seat_name(2)] == ["Aki", "Seat 2"]
    assert "\u202e" not in match.svg()


def test_a_score_keeper_needs_only_who_won_and_for_how_much():
    match, view = goraku.Goita(), goraku.View("goita", goraku.SPECTATOR)
    for position in (match, view):
        position.won(3, 40)
        position.won(2, 100)
        with pytest.raises(goraku.RuleError) as caught:
            position.won(1, 70)
        assert caught.value.name == "no-such-score"
        assert (position.scores, position.dealer) == ((40, 100), 2)
    assert match.score_sheet() == view.score_sheet()
    assert match.score_sheet()[1] == (2, 2, None, 2, 2, None, 100, "result-given", (40, 100))
    match.won(1, goraku.goita.TEN_PAWNS)
    assert match.outcome() == goraku.Outcome(1, "ten-pawns")


def test_a_lesson_fixes_some_pieces_and_the_rest_vary():
    rests = set()
    for seed in range(10):
        match = goraku.Goita()
        match.deal_rest(["88", [], [7, None], "111"], dealer=4, rng=goraku.Rng(seed))
        hands, dealer = match.dealt(1)
        assert (hands[0][-2:], hands[3][:3], dealer) == ([8, 8], [1, 1, 1], 4)
        assert 7 in hands[2]
        rests.add(tuple(hands[1]))
    assert len(rests) > 5
    with pytest.raises(goraku.RuleError):
        goraku.Goita().deal_rest(["888", "", "", ""])


def test_the_manuals_lesson_always_begins_with_its_lead():
    for seed in range(200):
        lesson = goraku.Goita(pawn_hands="never")
        lesson.deal_rest(["88", "", "", "222"], dealer=1, rng=goraku.Rng(seed))
        assert (lesson.turn, lesson.phase) == (1, "lead")


def test_within_a_deal_a_views_hash_tells_apart_all_that_its_seat_knows():
    """The same pieces can come to lie on the table by many histories."""
    start, histories = goraku.Goita(), {}
    start.deal(["11122334", "11144556", "11223345", "11567788"], dealer=1)
    for seed in range(150):
        state, rng, view = start.copy(), goraku.Rng(seed), start.view(1)
        while state.turn:
            step(state, rng)
            view.update(state)
            assert histories.setdefault(view.position_hash(), view.record()) == view.record()


def test_a_views_hash_forgets_earlier_deals():
    one, other = goraku.Goita(), goraku.Goita()
    for match, points in ((one, (10, 30)), (other, (30, 10))):
        for each in points:
            match.won(1, each)
        match.roll(goraku.Rng(1))
    assert one.view(1).position_hash() == other.view(1).position_hash()
    assert one.view(1) != other.view(1)
