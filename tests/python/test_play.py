"""What both games share: moves, undo, copies, records, views and events."""

import copy
import pickle
import secrets
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import TRIAL_DECK, any_rules, dealt, played, seeds, states, step

import goraku


def copies_of(thing):
    return copy.copy(thing), copy.deepcopy(thing), pickle.loads(pickle.dumps(thing))


@given(any_rules, seeds)
def test_a_game_ends_with_an_outcome_that_its_last_event_tells(rules, seed):
    state = played(rules, seed)
    outcome, last = state.outcome(), state.events()[-1]
    assert (last.type, last.side, last.reason) == ("game-over", outcome.winner, outcome.reason)
    assert (state.status, state.turn, state.legal_moves) == ("over", None, ())


@given(states)
def test_push_takes_exactly_the_legal_moves_in_every_form(state):
    before = state.copy()
    for move in state.rules.moves:
        is_legal = move in state.legal_moves
        assert state.is_legal(move) == is_legal == state.legal_mask[move]
        if not is_legal:
            with pytest.raises(goraku.IllegalMoveError):
                state.push(move)
            continue
        assert state.describe(move)
        for form in (move, int(move), str(move), state.rules.notation(move, state.turn)):
            state.push(form)
            assert state.move_stack[-1] is move
            assert state.pop() is move
    assert state == before


@given(states)
def test_popping_gives_back_the_move_stack_and_redo_restores_it(state):
    before, popped = state.copy(), []
    while state.steps:
        popped.append(state.pop())
    assert [move for move in reversed(popped) if move] == before.move_stack
    with pytest.raises(IndexError):
        state.pop()
    for _ in popped:
        state.redo()
    assert state == before
    with pytest.raises(goraku.HistoryError):
        state.redo()


@given(states, st.integers(0, 2))
def test_copies_and_pickles_are_equal_and_independent(state, viewer):
    state.headers["player.1"] = "秋 <&> # one"
    for original in (state, state.view(viewer)):
        record = original.record()
        for other in (*copies_of(original), type(original).from_record(record.encode())):
            assert (type(other), other, other.rules) == (type(original), original, original.rules)
            assert other.position_hash() == original.position_hash()
            if other.steps:
                other.undo()
                assert other != original
        assert original.record() == record


@given(any_rules, seeds)
def test_rules_moves_and_generators_survive_copying(rules, seed):
    rng = goraku.Rng(seed)
    rng.below(5)
    for thing in (rules, rules.moves[-1], rng, goraku.Layout(rules), goraku.Bot("quick", seed)):
        assert all(type(c) is type(thing) and c == thing for c in copies_of(thing))
    assert {other.below(10**9) for other in copies_of(rng)} == {rng.below(10**9)}
    assert hash(goraku.Rules(rules.game, **rules.options)) == hash(rules)


@given(states, seeds)
def test_a_sample_gives_the_view_that_it_was_drawn_from(state, seed):
    view = state.view(2)
    assert view.sample(seed).view(2) == view
    assert view.sample(seed) == view.sample(goraku.Rng(seed))


@given(states, st.sampled_from([None, "ja"]))
def test_a_position_tells_itself_as_text_data_and_a_picture(state, language):
    state.headers["player.2"] = "<b>&"
    data = state.to_dict(language)
    assert (data["status"], data["to_move"]) == (state.status, state.turn)
    assert tuple(data["scores"]) == state.scores
    assert "<b>&" in ElementTree.fromstring(state.view(0).svg(language)).itertext()
    assert state._repr_svg_() == state.svg()
    assert str(state) in state.text()
    assert all(str(event) for event in state.events(language=language))
    assert state.events(state.steps) == []


def test_reprs_are_readable():
    match = dealt(target=200)
    assert repr(match) == "<Goita: step 1, score 0-0, seat 1 to move>"
    assert repr(match.view(0)) == "<GoitaView of a spectator: step 1, score 0-0, seat 1 to move>"
    assert repr(match.rules) == "Rules('goita', target='200')"
    assert repr(match.legal_moves[0]) == "<GoitaMove 12>"
    assert repr(goraku.Yose()) == "<Yose: step 0, score 0-0, chance due>"


@pytest.mark.parametrize("text", ["", "hello", "1", "1234", "10", "13 14", "1\0", "\ud800"])
def test_malformed_text_is_an_invalid_move(game, text):
    with pytest.raises(goraku.InvalidMoveError):
        played(game, 1, 1).push(text)


@pytest.mark.parametrize(
    ("move", "seat", "rule"),
    [
        ("p", None, "leader-cannot-pass"),
        ("11", None, "piece-not-held"),
        ("18", None, "king-cannot-attack"),
        ("213", None, "not-your-turn"),
        ("13", 2, "not-your-turn"),
        ("113", 2, "not-your-turn"),
        (2**32 + 2, None, "no-such-move"),
        (-1, None, "no-such-move"),
    ],
)
def test_an_illegal_move_names_its_rule(move, seat, rule):
    with pytest.raises(goraku.IllegalMoveError) as caught:
        dealt().push(move, seat)
    assert caught.value.name == rule == pickle.loads(pickle.dumps(caught.value)).name


def test_a_move_formats_as_text_and_text_is_not_silently_absent_from_a_list():
    moves = dealt().legal_moves
    assert f"{moves[0]:>3} {moves[0]:d}" == " 12 1"
    with pytest.raises(TypeError, match="is_legal"):
        assert "12" in moves


@pytest.mark.parametrize("call", [goraku.State, goraku.Rules, goraku.options, goraku.guide])
def test_an_unknown_game_is_told_the_names(call):
    with pytest.raises(goraku.ArgumentError, match="goita, yose"):
        call("Goita")


def test_a_move_of_the_other_game_is_refused():
    with pytest.raises(goraku.ArgumentError, match="move of yose"):
        dealt().push(goraku.Rules("yose").move("done"))
    with pytest.raises(goraku.ArgumentError, match="expected yose"):
        goraku.Yose.from_record(dealt().record())


def test_a_refused_record_says_where(tmp_path):
    path = tmp_path / "match.txt"
    path.write_text(dealt().record().rstrip() + ",118\n")
    with pytest.raises(goraku.RuleError, match="line 2, column 40") as caught:
        goraku.State.from_record(path)
    assert (caught.value.name, caught.value.line) == ("king-cannot-attack", 2)
    with pytest.raises(goraku.ParseError):
        goraku.State.from_record(dealt().view(1).record())


def test_keywords_set_options_and_override_a_record():
    rules = goraku.Goita(six_shi_pair="double", start=(10, 20)).rules
    assert (rules.options["six_shi_pair"], rules.options["start"]) == ("double", "10 20")
    assert goraku.Yose(reshuffle=True).rules.options["reshuffle"] == "yes"
    assert goraku.State(rules, target=50).rules == goraku.Rules(
        "goita", **rules.options | {"target": 50}
    )
    assert goraku.Goita.from_record(dealt().record(), target=300) == dealt(target=300)
    assert goraku.options("goita")["buried_king"].choices == ("counts", "ignored")
    assert goraku.guide("yose", "ja") != goraku.guide("yose")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"targte": 100}, "target"),
        ({"target": 2**32 + 100}, "10000"),
        ({"last_king": "no"}, "forbidden"),
        ({"target": "100\nstart = 1 1"}, "one value"),
    ],
)
def test_a_bad_option_is_explained(options, message):
    with pytest.raises(goraku.ParseError, match=message) as caught:
        goraku.Goita(**options)
    assert "line" not in str(caught.value)


def test_headers_are_a_mapping_and_views_get_only_the_names(game):
    state = goraku.State(game)
    state.headers.update({"player.1": "Aki", "meta.token": "secret", "player.2": "Fuyu"})
    del state.headers["player.2"]
    assert state.headers == {"player.1": "Aki", "meta.token": "secret"}
    view = state.view(1)
    view.headers["player.2"] = "Haru"
    assert view.headers == {"player.1": "Aki", "player.2": "Haru"}
    with pytest.raises(goraku.ParseError, match=r"player\.N"):
        state.headers["colour"] = "red"


def test_a_forfeit_ends_the_game_and_reset_begins_it_again(game):
    state = played(game, 1, 3)
    view = state.view(1)
    for position in (state, view):
        position.forfeit(1)
        assert position.outcome() == goraku.Outcome(2, "forfeit")
    state.reset()
    assert state == goraku.State(game)


def slow_perft(state, depth):
    if depth == 0:
        return 1
    total = 0
    for move in state.legal_moves:
        state.push(move)
        total += slow_perft(state, depth - 1)
        state.undo()
    return total


def test_perft_counts_what_walking_the_moves_does():
    for state in (dealt(), played(goraku.Rules("yose", deck=TRIAL_DECK), 1, 1)):
        assert [state.perft(d) for d in (0, 1, 5)] == [slow_perft(state, d) for d in (0, 1, 5)]


def test_playouts_repeat_and_add_up(game):
    state = goraku.State(game)
    totals = state.playouts(2500, 7, span="deal")
    assert totals == state.playouts(2500, goraku.Rng(7), span="deal")
    assert 2000 < sum(totals.wins) <= 2500 < totals.moves
    assert state.playouts(0) == goraku.Totals(0, (0, 0), (0, 0))


def test_chance_comes_from_a_seeded_rng_the_system_or_a_source(game):
    def record(rng):
        state = goraku.State(game)
        step(state, rng)
        return state.record()

    assert record(goraku.Rng(5)) == record(goraku.Rng(5)) != record(goraku.Rng(6))
    assert record(None) != record(None)
    assert len({record(goraku.Rng(source=secrets.token_bytes)) for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("source", "error"),
    [(lambda n: 1 / 0, ZeroDivisionError), (lambda n: b"1", ValueError), (lambda n: n, TypeError)],
)
def test_a_source_that_fails_deals_nothing(source, error):
    state = goraku.Goita()
    with pytest.raises(error):
        state.roll(goraku.Rng(source=source))
    assert state.steps == 0
