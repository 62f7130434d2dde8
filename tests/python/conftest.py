import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parents[2]

# Through the environment, so that the programs that tests start find the same package and library.
built = [*ROOT.glob("build/lib/libgoraku.so"), *ROOT.glob("build/*/lib/libgoraku.so")]
for library in sorted(filter(Path.exists, built), key=os.path.getmtime)[-1:]:
    os.environ.setdefault("GORAKU_LIBRARY", str(library))
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [str(ROOT / "bindings" / "python"), os.environ.get("PYTHONPATH")])
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("GORAKU_EXAMPLES", "20")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(params=["goita", "yose"])
def game(request):
    return request.param
