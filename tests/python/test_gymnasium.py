"""These need Gymnasium, which tests/run installs."""

import pytest

import goraku

gymnasium = pytest.importorskip("gymnasium")
from gymnasium.envs.registration import EnvSpec  # noqa: E402
from gymnasium.utils.env_checker import check_env  # noqa: E402

from goraku.gymnasium import SeatEnv  # noqa: E402

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("episode", ["deal", "game"])
def test_gymnasiums_own_checker_passes(game, episode):
    env = gymnasium.make(f"goraku/{game.title()}-v1", episode=episode, seat=2, render_mode="ansi")
    check_env(env.unwrapped)


@pytest.mark.parametrize("episode", ["deal", "game"])
def test_masked_play_sees_its_own_seat_and_is_rewarded_at_the_end(game, episode):
    env = SeatEnv(game, seat=2, bots="easy", episode=episode, strict=True)
    env.action_space.seed(1)
    for seed in range(3):
        (observation, info), reward, over = env.reset(seed=seed), 0, False
        while not over:
            assert (env.game.turn, reward) == (2, 0)
            assert observation.tobytes() == env.game.view(2).observation()
            assert list(env.action_masks().nonzero()[0]) == list(env.game.legal_moves)
            observation, reward, over, _, info = env.step(
                env.action_space.sample(info["action_mask"])
            )
            assert observation in env.observation_space
        if (game, episode) == ("goita", "deal"):
            assert reward == env.game.scores[1] - env.game.scores[0]
        else:
            assert reward == {2: 1, None: 0, 1: -1}[env.game.outcome().winner]
        with pytest.raises(goraku.Error, match="call reset"):
            env.step(0)


def test_a_deck_with_choices_passes_the_checker_and_asks_the_seat():
    check_env(gymnasium.make("goraku/Yose-v1", deck="edo-2").unwrapped)
    env = SeatEnv("yose", deck="edo-2", strict=True)
    env.action_space.seed(1)
    offered, choices = env.layout.fields["offered"].slice, 0
    for seed in range(20):
        (observation, info), over = env.reset(seed=seed), False
        while not over:
            assert observation in env.observation_space
            assert observation[offered].sum() in (0, info["action_mask"].sum())
            choices += observation[offered].any()
            action = env.action_space.sample(info["action_mask"])
            observation, _, over, _, info = env.step(action)
    assert choices > 0


@pytest.mark.parametrize(("episode", "worst"), [("deal", -100), ("game", -1)])
def test_an_illegal_action_loses_or_if_strict_changes_nothing(episode, worst):
    lenient, strict = (SeatEnv("goita", episode=episode, strict=each) for each in (False, True))
    illegal = lenient.reset(seed=1)[1]["action_mask"].argmin()
    strict.reset(seed=1)
    before = strict.game.record()
    with pytest.raises(goraku.IllegalMoveError) as caught:
        strict.step(illegal)
    assert strict.game.record() == before
    _, reward, over, _, info = lenient.step(illegal)
    assert (reward, over, info["illegal_action"]) == (worst, True, caught.value.name)


def test_it_works_in_gymnasiums_vector_environment():
    envs = gymnasium.make_vec("goraku/Goita-v1", 3, episode="deal", bots="random")
    _, info = envs.reset(seed=1)
    ends = 0
    for _ in range(40):
        *_, over, _, info = envs.step(info["action_mask"].argmax(1))
        assert "illegal_action" not in info
        ends += over.sum()
    assert ends >= 3


def test_a_spec_goes_through_json_and_back():
    bots = {2: "easy", 3: "random", 4: "easy"}
    env = gymnasium.make("goraku/Goita-v1", bots=bots, start=(10, 20))
    again = gymnasium.make(EnvSpec.from_json(env.spec.to_json()))
    assert (again.reset(seed=1)[0] == env.reset(seed=1)[0]).all()
    assert again.unwrapped.game == env.unwrapped.game
    with pytest.raises(goraku.ArgumentError, match="twice"):
        SeatEnv("goita", bots=bots | {"2": "quick"})


@pytest.mark.parametrize("kind", [goraku.ArgumentError, TypeError])
def test_a_render_mode_that_it_lacks_is_refused_as_stable_baselines_expects(kind):
    with pytest.raises(kind, match="'ansi', 'human' or None"):
        SeatEnv("yose", render_mode="rgb_array")


def test_each_other_seat_needs_a_bot():
    SeatEnv("goita", bots={2: "easy", 3: goraku.Bot("strong", iterations=5), 4: "easy"}).reset()
    with pytest.raises(goraku.ArgumentError, match=r"seats \[2, 3, 4\]"):
        SeatEnv("goita", bots={2: "easy"})
