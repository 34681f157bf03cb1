"""The whole measurement, on a toy checkout whose build and fuzz programs are shell scripts."""

import json
import re
from pathlib import Path

import pytest

from fuzz.mutation.checkout_copy import CheckoutCopy
from fuzz.mutation.measure import Plan, measure, sample
from fuzz.mutation.score import Score
from graze_tools.checkout import BrokenJob

SOURCE = "x = a <= b;\nreturn true;\n"

# `a >= b` does not compile, `a < b` is caught, and anything else runs out of time.
BUILD = """#!/bin/sh
cd "$(dirname "$0")/.." && mkdir -p build/mutant/bin && echo "$2" >>builds
if grep -q 'a >= b' core/src/query/intersect/test.cpp; then echo '1 error generated.' >&2; exit 3; fi
end='kill -XCPU $$'
if grep -q 'a < b' core/src/query/intersect/test.cpp; then end='echo DEDUP_TOKEN: pair/false-miss'; fi
printf '#!/bin/sh\\n%s\\n' "$end" >"build/mutant/bin/$2" && chmod +x "build/mutant/bin/$2"
echo "$PWD/build/mutant/bin"
"""


@pytest.fixture
def checkout(tmp_path: Path) -> Path:
    files = {"scripts/build": BUILD, "core/src/query/intersect/test.cpp": SOURCE,
             "fuzz/mutation/harmless_mutants.toml": ""}
    for name, text in files.items():
        path = tmp_path / "checkout" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
    return tmp_path / "checkout"


def run(checkout: Path) -> Score:
    plan = Plan(seed=1, count=60, seconds=1, match=re.compile(""), out=checkout.parent / "out")
    copy = CheckoutCopy(checkout, plan.out / "copy")
    return measure(sample(copy.root, plan.seed, plan.match), copy, plan)


def list_as_harmless(checkout: Path, before: str, after: str) -> None:
    entry = ("file = 'core/src/query/intersect/test.cpp'\n"
             f"before = '{before}'\nafter = '{after}'\nreason = 'none'\n")
    (checkout / "fuzz/mutation/harmless_mutants.toml").write_text("[[mutant]]\n" + entry)


def test_mutants_are_caught_skipped_or_survive(checkout: Path) -> None:
    score = run(checkout)
    assert [(hit.mutant.after, hit.fault) for hit in score.caught] == [("x = a < b;", "pair/false-miss")]
    assert [result.mutant.after for result in score.not_compiled] == ["x = a >= b;"]
    assert "+ return false;\nCaught 1 of 2 (50.0%)" in score.summary()
    assert not score.passed
    assert (checkout / "core/src/query/intersect/test.cpp").read_text() == SOURCE
    assert (checkout.parent / "out/copy/core/src/query/intersect/test.cpp").read_text() == SOURCE


def test_listing_a_survivor_rescores_without_a_build(checkout: Path) -> None:
    run(checkout)
    (checkout.parent / "out/copy/builds").unlink()
    list_as_harmless(checkout, "return true;", "return false;")
    score = run(checkout)
    assert score.passed and len(score.excused) == 1
    assert not (checkout.parent / "out/copy/builds").exists()


def test_a_listed_mutant_that_was_caught_fails_the_run(checkout: Path) -> None:
    (checkout / "core/src/query/intersect/test.cpp").write_text("x = a <= b;\n")
    assert run(checkout).passed
    list_as_harmless(checkout, "x = a <= b;", "x = a < b;")
    assert not run(checkout).passed


def test_a_fault_without_a_mutant_breaks_the_job(checkout: Path) -> None:
    run(checkout)
    (checkout / "core/src/query/intersect/test.cpp").write_text("x = a < b;\n")
    with pytest.raises(BrokenJob, match="with no mutant planted"):
        run(checkout)


def test_a_program_that_just_stops_is_no_catch(checkout: Path) -> None:
    (checkout / "scripts/build").write_text(BUILD.replace("kill -XCPU $$", "exit 1"))
    with pytest.raises(BrokenJob, match="stopped early"):
        run(checkout)


def test_a_program_that_sticks_after_its_report_is_ended(checkout: Path) -> None:
    stuck = BUILD.replace("pair/false-miss'", "pair/false-miss; exec sleep 1000'")
    (checkout / "scripts/build").write_text(stuck)
    assert len(run(checkout).caught) == 1


def test_newer_results_are_refused(checkout: Path) -> None:
    (checkout.parent / "out").mkdir()
    (checkout.parent / "out/results.json").write_text(json.dumps({"version": 2}))
    with pytest.raises(BrokenJob, match="newer version"):
        run(checkout)
