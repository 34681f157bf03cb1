"""scripts/setup, in a copy of the scripts, with installers that only record their arguments."""

import platform
import re
import shutil
import subprocess

import pytest

from graze_tools.checkout import ROOT

UTILITIES = "bash env dirname readlink grep sed cat mkdir rm flock uname sha256sum chmod".split()
PINNED = re.findall(r"(?m)^[^#\n].*", (ROOT / "scripts" / "conda-packages.txt").read_text())
CREATES_THE_PREFIX = 'mkdir "$4"'
SYSTEM = platform.freedesktop_os_release()
on_debian_12 = pytest.mark.skipif((SYSTEM["ID"], SYSTEM.get("VERSION_ID")) != ("debian", "12"),
                                  reason="apt is used only on Debian 12")


class Machine:
    """Without apt-get it is not Debian."""

    def __init__(self, folder):
        self.root = folder / "my checkout"
        self.bin = folder / "bin"
        self.log = folder / "log"
        (self.root / "scripts").mkdir(parents=True)
        self.bin.mkdir()
        self.log.touch()
        for name in ("setup", "setup-conda", "packages.txt", "conda-packages.txt"):
            shutil.copy(ROOT / "scripts" / name, self.root / "scripts")
        for name in UTILITIES:
            (self.bin / name).symlink_to(shutil.which(name))

    def has(self, name, script="", records=True):
        record = f'echo {name} "$@" >>"{self.log}"' * records
        (self.bin / name).unlink(missing_ok=True)
        (self.bin / name).write_text(f"#!/bin/sh\n{record}\n{script}\n")
        (self.bin / name).chmod(0o755)

    def is_debian(self, user, installed=False):
        self.has("apt-get")
        self.has("id", f"echo {user}", records=False)
        self.has("dpkg-query", "echo installed" * installed, records=False)

    def setup(self, *arguments, status=0):
        ran = subprocess.run([self.root / "scripts" / "setup", *arguments], env={"PATH": str(self.bin)},
                             capture_output=True, text=True)
        assert ran.returncode == status, ran.stderr
        return ran.stderr

    @property
    def calls(self):
        return self.log.read_text().splitlines()

    @property
    def programs_called(self):
        return [call.split()[0] for call in self.calls]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_every_package_is_pinned_to_a_build():
    assert PINNED and [line for line in PINNED if not re.fullmatch(r"[\w.-]+=[\w.]+=\w+", line)] == []


@pytest.mark.parametrize("installer", ["micromamba", "mamba", "conda"])
def test_another_system_gets_the_pinned_packages_once(machine, installer):
    machine.has(installer, CREATES_THE_PREFIX)
    machine.has("uname", "echo x86_64", records=False)
    machine.setup()
    assert machine.setup("test") == ""
    assert machine.calls == [f"{installer} create --yes --prefix {machine.root}/build/conda "
                             f"--override-channels --channel conda-forge {' '.join(PINNED)}"]


def test_another_processor_gets_the_versions_without_the_builds(machine):
    machine.has("conda", CREATES_THE_PREFIX)
    machine.has("uname", "echo aarch64", records=False)
    machine.setup()
    assert re.search(r" gxx=[\d.]+ ", machine.calls[0]) and "linux-64" not in machine.calls[0]


def test_a_changed_list_or_a_moved_checkout_is_installed_anew(machine):
    machine.has("conda", CREATES_THE_PREFIX)
    machine.setup()
    (machine.root / "scripts" / "conda-packages.txt").write_text("fmt=1=a\n")
    machine.setup()
    machine.root = machine.root.rename(machine.root.with_name("moved"))
    machine.setup()
    assert machine.programs_called == ["conda"] * 3


def test_a_space_in_the_path_does_not_break_gccs_specs(machine):
    machine.has("conda", 'mkdir -p "$4/lib/gcc/x/16"; echo "-L $4/lib" >"$4/lib/gcc/x/16/specs"')
    machine.setup()
    specs = (machine.root / "build/conda/lib/gcc/x/16/specs").read_text()
    assert specs.startswith("-L /") and specs.endswith("/my\\ checkout/build/conda/lib\n")


def test_a_failed_installation_is_not_taken_for_done(machine):
    machine.has("conda", f"{CREATES_THE_PREFIX}; exit 1")
    assert "could not be installed" in machine.setup(status=3)
    machine.setup(status=3)
    assert machine.programs_called == ["conda"] * 2


def test_a_micromamba_with_the_wrong_checksum_is_not_run(machine):
    machine.has("wget", f"""echo 'echo ran >>"{machine.log}"' >"$2" """)
    assert "wrong checksum" in machine.setup(status=3)
    assert machine.programs_called == ["wget"]


def test_without_a_way_to_fetch_the_message_says_what_to_do(machine):
    assert "Put micromamba, mamba or conda on the PATH" in machine.setup(status=3)


@pytest.mark.parametrize("group, status", [("lint", 3), ("nonsense", 2)])
def test_a_group_that_conda_forge_does_not_provide_is_refused(machine, group, status):
    machine.has("conda", CREATES_THE_PREFIX)
    assert machine.setup(group, status=status) and machine.calls == []


@on_debian_12
@pytest.mark.parametrize("sudo, called", [(None, ["conda"]), ("exit 1", ["sudo", "conda"]),
                                          ('exec "$@"', ["sudo", "sudo", "apt-get", "sudo", "apt-get"])])
def test_debians_packages_need_root(machine, sudo, called):
    machine.is_debian(user=1000)
    machine.has("conda", CREATES_THE_PREFIX)
    machine.has("true", records=False)
    if sudo:
        machine.has("sudo", sudo)
    machine.setup()
    assert machine.programs_called == called


@on_debian_12
def test_nothing_is_run_if_nothing_is_missing(machine):
    machine.is_debian(user=1000, installed=True)
    machine.has("compile")
    assert machine.setup("run", "compile") == "" and machine.calls == []


@on_debian_12
def test_the_command_starts_once_the_compiler_is_there(machine):
    machine.is_debian(user=0)
    machine.has("compile")
    machine.setup("run", "compile")
    _, first, *rest = machine.calls
    assert " g++ " in first and "python3" not in first
    assert "compile" in rest and any("python3" in call for call in rest)
