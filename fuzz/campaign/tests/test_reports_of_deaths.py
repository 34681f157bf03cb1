"""What a finding records of a fuzzer that died."""

import re

from fuzz.campaign.pool import ProcessPool
from graze_tools import checkout


def test_a_report_that_has_begun_is_not_cut_short(tmp_path):
    class OutOfTimeOnceItBegins(ProcessPool):
        def has_time(self, until):
            return not (tmp_path / "begun").exists()

    script = "echo 'ERROR: AddressSanitizer: x' >&2; touch $TMPDIR/begun; sleep 0.3; echo stack >&2; exit 1"
    ended = OutOfTimeOnceItBegins(1).run(["sh", "-c", script], {"TMPDIR": str(tmp_path)}, float("inf"))
    assert (ended.status, ended.log) == (1, "ERROR: AddressSanitizer: x\nstack\n")


def test_the_compiler_is_the_fuzzers_own(tmp_path):
    assert re.fullmatch(r"clang [\d.]+", checkout.compiler(checkout.build("fuzz", "fuzz-parse")))
    assert checkout.compiler(tmp_path / "bin") == "unknown"
