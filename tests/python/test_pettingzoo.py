"""These need PettingZoo, which Debian does not have."""

import pytest

import goraku

checks = pytest.importorskip("pettingzoo.test")
from goraku.pettingzoo import env  # noqa: E402

# It gives this advice on every environment with an action mask, unless that is one of its own.
pytestmark = pytest.mark.filterwarnings(
    "error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)


@pytest.mark.parametrize("episode", ["deal", "game"])
def test_pettingzoos_own_checks_pass(game, episode):
    checks.api_test(env(game, episode=episode), num_cycles=1000)
    checks.seed_test(lambda: env(game, episode=episode), num_cycles=500)


@pytest.mark.parametrize("episode", ["deal", "game"])
def test_it_plays_and_rewards_as_a_batch_does(game, episode):
    from goraku.vector import VectorEnv

    single, batch = (
        env(game, episode=episode, render_mode="ansi"),
        VectorEnv(game, 1, episode=episode),
    )
    single.reset(seed=5)
    step = batch.reset([5])
    while not step.dones[0]:
        assert single.agent_selection == f"seat_{step.to_move[0]}"
        assert (single.last()[0]["observation"] == step.observations[0]).all()
        assert single.state_space.contains(single.state())
        moves = batch.suggest()
        single.step(moves[0])
        batch.step(moves)
    assert all(single.terminations.values())
    assert list(single.rewards.values()) == step.rewards[0].tolist()
    assert single.render() == str(single.game)


def test_an_illegal_action_raises(game):
    single = env(game)
    single.reset(seed=1)
    with pytest.raises(goraku.IllegalMoveError):
        single.step(66)


@pytest.mark.filterwarnings("ignore")
def test_pettingzoos_wrapper_makes_an_illegal_action_lose(game):
    from pettingzoo.utils import TerminateIllegalWrapper

    single = TerminateIllegalWrapper(env(game), illegal_reward=-1)
    single.reset(seed=1)
    culprit, rewards = single.agent_selection, {}
    single.last()
    single.step(66)
    for agent in single.agent_iter():
        rewards[agent] = single.last()[1]
        single.step(None)
    assert rewards[culprit] == sum(rewards.values()) == -1
