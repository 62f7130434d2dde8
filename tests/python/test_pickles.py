"""What each release pickled, from tests/frozen/VERSION. None of it is ever regenerated.

Each NAME.pickle is a dict of objects, and NAME.pickle.json has what `played_on` gave for each under
that release. The deck of "misleading" has wordings that a new game refuses.
"""

import copy
import dataclasses
import json
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest
from support import ROOT, step

import goraku
from goraku.arena import compare

FROZEN = ROOT / "tests" / "frozen"
NEEDS = {"vector": "numpy", "gymnasium": "gymnasium", "pettingzoo": "pettingzoo"}


def to_the_end(state):
    rng = goraku.Rng(1)
    while not state.is_game_over():
        step(state, rng)
    return state.record()


def random_moves(bot):
    state, moves = goraku.Goita(), []
    state.roll(goraku.Rng(1))
    while state.turn:
        moves.append(bot.choose(state))
        state.push(moves[-1])
    return [*map(str, moves), bot.seed]


def seat_episode(env):
    over = False
    while not over:
        _, reward, over, *_ = env.step(env.action_masks().argmax())
    return [reward, env.game.record()]


def table_episode(env):
    while not any(env.terminations.values()):
        env.step(env.last()[0]["action_mask"].argmax())
    return [env.rewards, env.game.record()]


def stored_values(verdict):
    values = verdict.grade, verdict.move, verdict.value, verdict.best_move, verdict.best_value
    return [*values, bool(verdict.text("ja"))]


BY_CLASS = {
    "State": to_the_end,
    "View": lambda view: [view.record(), view.legal_moves],
    "Rules": lambda rules: [rules.options.get("deck"), to_the_end(goraku.State(rules))],
    "Move": lambda move: [str(move), int(move)],
    "Card": lambda card: [card.id, card.cost, card.name("ja"), card.has_trigger],
    "Rng": lambda rng: rng.below(10**9),
    "Bot": random_moves,
    "Solver": repr,
    "GoitaBelief": lambda belief: belief.sample(1).view(2).record(),
    "Verdict": stored_values,
    "Layout": lambda layout: [layout.name, layout.high.hex()],
    "Error": lambda error: [str(error), error.name, error.line, bool(error.detail("ja"))],
    "Result": str,
    "Step": lambda arrays: [array.tobytes().hex() for array in vars(arrays).values()],
    "SeatEnv": seat_episode,
    "GorakuEnv": table_episode,
    "tuple": lambda items: [played_on(item) for item in items],
}


def played_on(thing):
    """What an object holds or does next, as JSON has it."""
    names = [kind.__name__ for kind in type(thing).__mro__]
    if name := next((name for name in names if name in BY_CLASS), None):
        return json.loads(json.dumps(BY_CLASS[name](thing)))
    return repr(vars(thing) if dataclasses.is_dataclass(thing) else thing)


@pytest.mark.parametrize(
    "path", sorted(FROZEN.glob("*/*.pickle")), ids=lambda path: str(path.relative_to(FROZEN))
)
def test_a_stored_pickle_opens_plays_on_as_it_did_and_can_be_stored_again(path):
    pytest.importorskip(NEEDS.get(path.stem, "goraku"))
    expected = json.loads(path.with_suffix(".pickle.json").read_text("utf-8"))
    things = pickle.loads(path.read_bytes())
    for each in (copy.deepcopy(things), pickle.loads(pickle.dumps(things)), things):
        assert {name: played_on(thing) for name, thing in each.items()} == expected


@pytest.fixture
def misleading():
    return pickle.loads((FROZEN / "1.1" / "misleading.pickle").read_bytes())


def test_a_misleading_deck_is_refused_for_new_rules_however_they_are_asked_for(misleading):
    rules = misleading["rules"]
    with pytest.raises(goraku.ParseError):
        goraku.Rules("yose", **rules.options)
    with pytest.raises(goraku.ParseError):
        goraku.State(goraku.Rules("yose"), deck=rules.deck_file)


def test_its_stored_rules_still_serve_copies_records_and_other_options(misleading):
    rules, state = misleading["rules"], misleading["state"]
    assert state.rules == rules == state.copy().rules == state.view(1).sample(1).rules
    assert goraku.State.from_record(state.record(), rules) == state
    changed = goraku.State(rules, first=2).rules
    assert changed.options == rules.options | {"first": "2"}
    with pytest.raises(goraku.ParseError, match="expected 1 or 2"):
        goraku.State(rules, first=3)


def test_its_stored_rules_still_serve_an_arena_and_a_batch(misleading):
    rules = misleading["state"].rules
    with ProcessPoolExecutor(1) as pool:
        assert compare(rules, "easy", "random", pairs=2, executor=pool) == compare(
            rules, "easy", "random", pairs=2
        )
    env = pytest.importorskip("goraku.vector").VectorEnv(rules, 1)
    state = goraku.State(rules)
    state.roll(goraku.Rng(5))
    assert env.reset([5]).observations.tobytes() == state.view().observation()
