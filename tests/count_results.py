"""Sums up a run in one line: count_results.py MESON_LOGS MESON_STATUS."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "passed" if case.find("skipped") is None else "skipped"


def main(logs: Path, status: int) -> int:
    # Meson's own report has each TAP test, and pytest writes reports beside it.
    counts = Counter(
        outcome(case)
        for report in logs.glob("*.xml")
        for case in ElementTree.parse(report).iter("testcase")
    )
    # A program that crashes leaves no failed case behind.
    failed = max(counts["failed"], int(status != 0))
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {failed} failed{skipped}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2])))
