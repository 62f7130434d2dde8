"""These need Stable-Baselines3 and PyTorch, which `tests/platforms stable-baselines` installs."""

import pytest

pytest.importorskip("stable_baselines3")
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv

from goraku.gymnasium import SeatEnv

BRIEFLY = {"n_steps": 32, "batch_size": 32, "n_epochs": 1, "seed": 1, "device": "cpu"}


def test_its_own_checker_passes(game):
    check_env(SeatEnv(game, bots="random"))


def test_it_trains_on_an_environment_given_by_name(game):
    model = PPO("MlpPolicy", f"goraku/{game.title()}-v1", **BRIEFLY).learn(64)
    assert model.ep_info_buffer


@pytest.mark.parametrize("kind", [None, SubprocVecEnv])
def test_its_vector_environments_reach_the_masks(game, kind):
    envs = make_vec_env(f"goraku.gymnasium:goraku/{game.title()}-v1", 2, seed=1, vec_env_cls=kind)
    envs.reset()
    for _ in range(20):
        *_, infos = envs.step([mask.argmax() for mask in envs.env_method("action_masks")])
        assert not any("illegal_action" in info for info in infos)
    envs.close()


def test_maskable_ppo_trains_with_legal_moves_alone(game):
    """Neither Debian nor conda-forge has sb3-contrib, so this runs only where it is installed."""
    maskable = pytest.importorskip("sb3_contrib").MaskablePPO
    infos = []

    def watch(names, _):
        infos.extend(names["infos"])
        return True

    maskable("MlpPolicy", f"goraku/{game.title()}-v1", **BRIEFLY).learn(128, callback=watch)
    assert len(infos) == 128
    assert not any("illegal_action" in info for info in infos)
