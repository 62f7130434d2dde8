"""What each release stored or pinned, from tests/frozen/VERSION. None of it is ever regenerated."""

import json
import re

import pytest
from support import ROOT

import goraku
from goraku import goita

FROZEN = ROOT / "tests" / "frozen"


def each(pattern):
    paths = sorted(FROZEN.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(FROZEN)))


def load(path):
    return json.loads(path.read_text("utf-8"))


def as_far_as(frozen, now):
    """`now`, less any keys that were added after `frozen` was made."""
    if isinstance(frozen, dict):
        return {key: as_far_as(value, now[key]) for key, value in frozen.items()}
    if isinstance(frozen, list) and len(frozen) == len(now):
        return [as_far_as(old, new) for old, new in zip(frozen, now, strict=True)]
    return now


def open_stored(path):
    try:
        return goraku.State.from_record(path)
    except goraku.ParseError as error:
        if error.name != "is-a-view":
            raise
    return goraku.View.from_record(path)


def seeded_record(game, options, seed):
    state, rng = goraku.State(game, **options), goraku.Rng(seed)
    while not state.is_game_over():
        if state.is_chance_due():
            state.roll(rng)
        else:
            state.push(state.legal_moves[rng.below(len(state.legal_moves))])
    return state.record()


def seeded_draws(seed):
    rng = goraku.Rng(seed)
    return {
        "below": [rng.below(bound) for bound in (1, 2, 67, 2**30 + 1, 2**31 - 1)],
        "ring": [int(piece) for piece in goita.shuffle_ring(rng)],
        "seats": list(goita.draw_partners(rng).seats),
    }


def constants():
    headers = "".join(path.read_text("utf-8") for path in (ROOT / "include/goraku").iterdir())
    return {name: int(value) for name, value in re.findall(r"(GORAKU_\w+) = (-?\d+)", headers)}


@each("*/*.goraku")
def test_a_stored_game_opens_whole(path):
    position, facts = open_stored(path), load(path.with_suffix(".json"))
    assert position.record() == path.read_text("utf-8")
    assert as_far_as(facts, position.to_dict()) == facts


@each("*/seeds.json")
def test_a_seed_gives_the_same_games_and_draws(path):
    for seed, frozen in load(path).items():
        assert seeded_draws(int(seed)) == frozen["draws"]
        for game in frozen["games"]:
            assert seeded_record(game["game"], game["options"], int(seed)) == game["record"]


@each("*/edo-*.ini")
def test_a_built_in_deck_has_not_changed(path):
    assert goraku.Rules("yose", deck=path.stem).deck_file == path.read_text("utf-8")


@each("*/constants.json")
def test_the_headers_constants_keep_their_values(path):
    assert as_far_as(load(path), constants()) == load(path)
