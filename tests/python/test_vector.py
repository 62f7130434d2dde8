import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, any_rules, dealt, seeds

import goraku

np = pytest.importorskip("numpy")
from goraku.vector import VectorEnv  # noqa: E402


def snapshot(step):
    return {name: array.tobytes() for name, array in vars(step).items()}


class Mirror:
    """One game of a batch, played through State."""

    def __init__(self, rules, seed, episode, skip_passes):
        self.state, self.rng, self.skip_passes = goraku.State(rules), goraku.Rng(seed), skip_passes
        self.one_deal = episode == "deal" and rules.game == "goita"
        self.start = self.state.scores
        self.begin()

    def begin(self):
        while True:
            self.state.reset()
            self.state.roll(self.rng)
            if self.play_on():
                return

    def play_on(self):
        while True:
            legal = [str(move) for move in self.state.legal_moves]
            if self.state.is_chance_due() and not self.one_deal:
                self.state.roll(self.rng)
            elif self.skip_passes and legal in (["p"], ["done"]):
                self.state.push(legal[0])
            else:
                return bool(legal)

    def rewards(self):
        if self.one_deal:
            first = self.state.scores[0] - self.start[0] - self.state.scores[1] + self.start[1]
        else:
            first = {1: 1, 2: -1, None: 0}[self.state.outcome().winner]
        return [first if seat % 2 else -first for seat in self.state.rules.seats]


@given(any_rules, seeds, st.sampled_from(["deal", "game"]), st.booleans())
def test_a_batch_plays_as_a_state_does(rules, seed, episode, skip_passes):
    env = VectorEnv(rules, 2, episode=episode, skip_passes=skip_passes)
    step, mirror = env.reset([0, seed]), Mirror(rules, seed, episode, skip_passes)
    state = mirror.state
    for turn in range(80):
        assert (step.to_move[1], step.masks[1].tobytes()) == (state.turn, state.legal_mask)
        assert step.observations[1].tobytes() == state.view().observation()
        if turn % 8 == 0:
            assert env.observe(2, "open")[1].tobytes() == state.observation(2, "open")
        moves = env.suggest()
        state.push(moves[1])
        assert env.step(moves) is step
        assert step.dones[1] == (not mirror.play_on())
        if step.dones[1]:
            assert step.rewards[1].tolist() == mirror.rewards()
            last = b"".join(state.view(seat).observation() for seat in rules.seats)
            assert step.last_observations[1].tobytes() == last
            mirror.begin()
        else:
            assert not step.rewards[1].any()


def test_bots_take_their_seats_and_a_game_does_not_depend_on_the_others(game):
    def play(size):
        env = VectorEnv(game, size, episode="deal", bots={"1": "quick"})  # as from JSON
        step, seen = env.reset(9), []
        for _ in range(60):
            assert 1 not in step.to_move
            seen.append(step.observations[2].tobytes())
            env.step(env.suggest(goraku.Bot("strong", iterations=2)))
        return seen

    assert play(3) == play(5)


@pytest.mark.parametrize(
    "bad", [66, 67, -1, 2**32, 2**32 + 1, *np.array([67, -1, 2**31 - 1, -(2**31)], np.int32)]
)
def test_an_illegal_move_stops_every_game_or_only_its_own(game, bad):
    strict, lenient = VectorEnv(game, 3), VectorEnv(game, 3, strict=False)
    before, step = snapshot(strict.reset(1)), lenient.reset(1)
    moves = strict.suggest().astype(np.asarray(bad).dtype)
    moves[1] = bad
    with pytest.raises(goraku.IllegalMoveError, match="game 1") as caught:
        strict.step(moves)
    assert strict.observe().tobytes() == before["observations"]
    lenient.step(moves)
    assert step.statuses.tolist() == [0, caught.value.code, 0]
    assert (step.observations == strict.observe()).all(1).tolist() == [False, True, False]


def test_observations_are_written_into_the_callers_array(game):
    env = VectorEnv(game, 4)
    step, out = env.reset(1), np.empty((4, env.layout.size), np.uint8)
    assert env.observe(out=out) is out
    assert (out == step.observations).all()
    for bad in (out[:3], out.astype(np.int8), out[::-1], np.broadcast_to(out, out.shape), []):
        with pytest.raises(goraku.ArgumentError, match="out must"):
            env.observe(out=bad)


def test_the_arrays_cannot_be_resized_and_outlive_their_environment():
    env = VectorEnv("goita", 4)
    masks = env.reset(1).masks
    with pytest.raises(ValueError, match="resize"):
        masks.resize((1000, 67), refcheck=False)
    del env
    assert masks.any(1).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: VectorEnv("goita", 0), "size"),
        (lambda: VectorEnv("goita", 2**32 + 1), "size"),
        (lambda: VectorEnv("go", 1), "unknown game"),
        (lambda: VectorEnv("goita", 1, episode="match"), "'deal' or 'game'"),
        (lambda: VectorEnv("goita", 1, layout="yose-seat-1"), "has goita-seat-1"),
        (lambda: VectorEnv("yose", 1, bots={3: "quick"}), "seat"),
        (lambda: VectorEnv("yose", 1, bots={1: "quick", 2: "quick"}), "leave a seat"),
        (lambda: VectorEnv("yose", 1).step([0]), "reset"),
        (lambda: VectorEnv("yose", 1).observe(), "reset"),
        (lambda: VectorEnv("yose", 1).reset([1, 2]), "1 seeds"),
        (lambda: VectorEnv("yose", 1).reset([-1]), "seed"),
        (lambda: VectorEnv("yose", 1).step([0, 0]), "1 moves"),
        (lambda: VectorEnv("yose", 1).step([0.0]), "integers"),
    ],
)
def test_misuse_is_explained(call, message):
    with pytest.raises((goraku.Error, TypeError), match=message):
        call()


def test_a_seat_that_never_has_a_move_is_an_error_and_not_a_hang():
    deck = "[deck]\nformat=1\nname=One\n[card only]\ncost=20\n"
    env = VectorEnv("yose", 1, deck=deck, opener="first", bots={1: "random"}, skip_passes=True)
    with pytest.raises(goraku.RuleError, match="before the caller has a move"):
        env.reset(1)


def test_a_view_has_no_open_observation():
    with pytest.raises(goraku.RuleError):
        dealt().view(1).observation("open")
    with pytest.raises(goraku.ArgumentError, match="spectator"):
        dealt().view(0).observation()


def documented_fields(rules, layout, **letters):
    manual = (ROOT / "docs" / "learning.md").read_text("utf-8").split(f"### {layout}")[1]
    rows = re.findall(r"^\| `(\w+)` \| (.+?) \| (.+?) \|", manual.split("\n### ")[0], re.M)
    if rules.game == "yose":
        copies = [card.copies for card in rules.cards]
        letters.update(K=len(copies), N=sum(copies), C=max(copies))
    return [
        (name, [int(letters.get(n, n)) for n in (*shape.split(" × "), high)])
        for name, shape, high in rows
    ]


def test_the_manual_lists_what_the_second_layouts_add():
    deck = (
        "[deck]\nformat = 2\nname = D\n[card a]\ncost = 0\ncopies = 4\n"
        "show.gives = may either 1 point or 1 coin\n[card b]\ncost = 1\n"
    )
    rules = goraku.Rules("yose", deck=deck)
    first = documented_fields(rules, "yose-seat-1")
    wider = {"row_coins": 60, "prices": 255}
    first = [(name, [*sizes[:-1], wider.get(name, sizes[-1])]) for name, sizes in first]
    documented = first[:-2] + documented_fields(rules, "yose-seat-2", R=1, Q=3) + first[-2:]
    fields = goraku.Layout(rules, "open").fields
    assert documented == [(name, [*f.shape, f.high]) for name, f in fields.items()]


def test_a_short_name_means_the_earliest_layout_that_fits():
    plain, scripted = (goraku.Rules("yose", deck=deck) for deck in ("edo-1", "edo-2"))
    assert goraku.Layout(plain).name == "yose-seat-1"
    assert goraku.Layout(plain, "yose-seat-2").size > goraku.Layout(plain).size
    assert VectorEnv(scripted, 1, layout="open").layout.name == "yose-open-2"
    with pytest.raises(
        goraku.Error, match="yose-seat-1 cannot describe this deck: use yose-seat-2"
    ):
        VectorEnv(scripted, 1, layout="yose-seat-1")


def test_the_manual_lists_each_layout_as_it_is(game):
    rules = goraku.Rules(game)
    documented = documented_fields(rules, f"{game}-seat-1", T=15)
    layout = goraku.Layout(rules, "open")
    assert documented == [(name, [*f.shape, f.high]) for name, f in layout.fields.items()]
    fields = list(layout.fields.values())
    assert all(a.slice.stop == b.offset for a, b in itertools.pairwise(fields))
    assert fields[-1].slice.stop == layout.size == len(layout.high)


def test_observing_uses_the_environments_own_layout():
    env = VectorEnv("goita", 2, layout="open")
    assert (env.reset(1).observations == env.observe()).all()
