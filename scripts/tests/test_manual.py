"""The manual's commands print what it shows, and what it links or names exists.

In a `console` block, a line that starts with `$ ` is a command, the lines below it are its standard output,
and `…` stands for any text. scripts/install/test_install.py runs the C++ examples.
"""

import os
import re
import subprocess

import pytest

from graze_tools.checkout import ROOT

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = ["core", "oracle", "fuzz", "bench", "scripts", "docs", ".ci", ".github"]
READMES = sorted(page for folder in FOLDERS for page in (ROOT / folder).rglob("README.md"))
WITH_COMMANDS = [page for page in MANUAL if "```console" in page.read_text()]


def name_of(page):
    return str(page.relative_to(ROOT))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def files_to_save(page):
    return re.findall(r"[Ss]ave this as `(\S+)`:\n\n```\w+\n(.*?)```", page.read_text(), re.DOTALL)


def commands(page):
    """Each command with the output that is shown for it."""
    blocks = re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)


def is_shown(output, shown):
    pattern = re.sub(r"(?m)^…\\\n", ".*", re.escape(shown)).replace("…", ".*")
    return re.fullmatch(pattern, output, re.DOTALL) is not None


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def is_reached(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def is_present(page, path):
    """A word in capitals, as in `fuzz/corpus/TARGET`, stands for any name."""
    pattern = re.sub(r"\b[A-Z]{2,}\b|(?<=_)[A-Z]{2,}|[A-Z]{2,}(?=_)", "*", path.rstrip("/"))
    return any(any(start.glob(pattern)) for start in (ROOT, page.parent))


@pytest.mark.parametrize("page", WITH_COMMANDS, ids=name_of)
def test_the_commands_print_what_is_shown(page, tmp_path):
    (tmp_path / "scripts").symlink_to(ROOT / "scripts")
    for name, text in files_to_save(page):
        (tmp_path / name).write_text(text)
    environment = os.environ | {"PATH": f"{ROOT}/scripts:{os.environ['PATH']}",
                                "XDG_STATE_HOME": str(tmp_path / "state")}
    status = 0
    for command, shown in commands(page):
        assert status == 0 or command == "echo $?", f"the status {status} before `{command}` is not shown"
        ran = subprocess.run(["bash", "-c", f"(exit {status}); {command}"], cwd=tmp_path, env=environment,
                             stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert is_shown(ran.stdout, shown), f"$ {command}\n{ran.stdout}{ran.stderr}"
        status = ran.returncode
    assert status == 0, ran.stdout + ran.stderr


def test_every_page_but_the_results_has_an_example_that_is_run():
    without = [page.name for page in MANUAL if not commands(page) and "// prints" not in page.read_text()
               and not files_to_save(page)]
    assert without == ["results.md"]


@pytest.mark.parametrize("page", MANUAL + READMES, ids=name_of)
def test_links_reach_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page)))
    assert [link for link in links if not is_reached(page, link)] == []


@pytest.mark.parametrize("page", MANUAL + READMES, ids=name_of)
def test_named_paths_exist(page):
    tops = "|".join(map(re.escape, FOLDERS))
    paths = re.findall(rf"(?<![\w/.-])(?:{tops})/[\w/.*-]*[\w*]", page.read_text())
    assert [path for path in paths if not is_present(page, path)] == []


@pytest.mark.parametrize("page", READMES, ids=name_of)
def test_source_files_that_a_folders_readme_names_exist(page):
    names = re.findall(r"`([a-z][a-z\d_/-]*\.(?:[ch]pp|py|toml))`", page.read_text())
    assert [name for name in names if not (ROOT / name).exists()
            and not any(any((ROOT / folder).rglob(name)) for folder in FOLDERS)] == []
