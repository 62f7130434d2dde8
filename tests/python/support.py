import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

import goraku

ROOT = Path(__file__).resolve().parents[2]
TRIAL_DECK = ROOT / "tests" / "cases" / "trial.ini"
HANDS = ["12345678", "12345678", "11112345", "11112345"]


def dealt(**options):
    match = goraku.Goita(**options)
    match.deal(HANDS, dealer=1)
    return match


def step(state, rng):
    if state.is_chance_due():
        state.roll(rng)
    else:
        state.push(rng.choice(state.legal_moves))


def played(rules, seed, steps=10**9):
    state, rng = goraku.State(rules), goraku.Rng(seed)
    while state.steps < steps and not state.is_game_over():
        step(state, rng)
    return state


def run_python(*arguments, **more):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def options_of(game):
    choices = {name: st.sampled_from(o.choices) for name, o in goraku.options(game).items()}
    if game == "goita":
        choices.update(target=st.integers(40, 200), start=st.tuples(*[st.integers(0, 39)] * 2))
    else:
        choices["deck"] |= st.just(TRIAL_DECK)
    return st.fixed_dictionaries(choices).map(lambda options: goraku.Rules(game, **options))


any_rules = options_of("goita") | options_of("yose")
seeds = st.integers(0, 2**64 - 1)
states = st.builds(played, any_rules, seeds, st.integers(0, 150))
