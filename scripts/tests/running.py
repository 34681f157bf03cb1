"""Runs the command as a user would."""

import json
import subprocess

from graze_tools.checkout import ROOT

GRAZE = str(ROOT / "scripts" / "graze")
TOUCHING = {"id": "t", "a": "POLYGON ((0 0, 1 0, 1 1))", "b": "POINT (1 0.5)"}


def graze(*arguments, cases=(), **options):
    text = "".join(json.dumps(case) + "\n" for case in cases)
    options.setdefault("stdout", subprocess.PIPE)
    command = [GRAZE, *map(str, arguments)]
    return subprocess.run(command, input=text, text=True, stderr=subprocess.PIPE, **options)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
