"""Whatever Python raises inside a call from C reaches the caller, and the call changes nothing."""

import gc
import secrets
import signal
import threading

import pytest
from support import dealt

import goraku


@pytest.mark.parametrize("kind", [KeyboardInterrupt, GeneratorExit, StopIteration, SystemExit])
def test_any_exception_of_a_callback_comes_through(kind):
    def fail(*_):
        raise kind

    match = goraku.Goita()
    with pytest.raises(kind):
        match.roll(goraku.Rng(source=fail))
    assert match.steps == 0
    with pytest.raises(kind):
        goraku.Solver(4096, stop=fail).value(dealt())


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_is_never_lost_wherever_in_a_deal_it_strikes():
    rng, struck = goraku.Rng(source=secrets.token_bytes), []

    def interrupt(*_):
        struck.append(True)
        raise KeyboardInterrupt

    def draw_until_struck(delay):
        signal.setitimer(signal.ITIMER_REAL, delay)
        while not struck:
            goraku.Goita().roll(rng)

    handler = signal.signal(signal.SIGALRM, interrupt)
    gc.collect()  # other tests' garbage has finalizers, in which Python drops an exception
    try:
        for attempt in range(400):
            struck.clear()
            with pytest.raises(KeyboardInterrupt):
                draw_until_struck(1e-4 + attempt * 1e-6)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
    other = threading.Thread(target=goraku.Goita, daemon=True)
    other.start()
    other.join(20)
    assert not other.is_alive(), "a lock was left held"
