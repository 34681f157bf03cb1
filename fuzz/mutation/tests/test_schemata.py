"""The rules and the rewriting, on a library of one small file."""

import subprocess
from dataclasses import replace

import pytest

from fuzz.mutation.mutants import Mutant, sample
from fuzz.mutation.schemata import SWITCH, Library, Schemata, all_mutants
from graze_tools.checkout import llvm_tool

SOURCE = """\
// Not code: a < b, and no ASCII: ±.
constexpr double least = 0x1p-20;
constexpr int sum(int a, int b) { return a + b; }
static_assert(sum(1, 2) == 3);
struct Length { int value; };
Length operator+(Length a, Length b) { return {a.value | b.value}; }
Length twice(Length a) { return a + a; }
template <class N>
bool is_inside(N low, N x, N high) {
    return low <= x && x < high;
}
bool is_sure(double value) { return value > least; }
int clamped(int x) {
    if (x == 7) return 0;
    return x;
}
"""
MAIN = """
extern "C" int printf(const char*, ...);
int on;
bool graze::fuzz::mutation::reach(int number) { return number == on; }
int main() {
    for (int number : numbers) {
        on = number;
        int two = 2;
        printf("%d %d %d %d %d\\n", sum(two, 3), is_inside(1, 1, two), is_inside(1, 3, two), is_sure(1e-9),
               clamped(7));
    }
}
"""


def library_of(folder, source):
    (folder / "part.cpp").write_text(source)
    (folder / "unit.cpp").write_text("#include <part.cpp>\n")
    text = (folder / "part.cpp").read_text("latin-1")
    return Library(folder, {"part.cpp": text}, [folder / "unit.cpp"], [], folder / "system.pch")


def test_each_mutant_changes_its_own_expression_and_none_is_on_by_default(tmp_path):
    library = library_of(tmp_path, SOURCE)
    mutants = all_mutants(library)
    assert {mutant.line for mutant in mutants} == {3, 7, 10, 12, 14}
    schemata = Schemata(library, mutants)
    assert [mutant.line for mutant in mutants if mutant not in schemata.numbers] == [7]

    numbers = f"int numbers[] = {{-1, {', '.join(map(str, schemata.numbers.values()))}}};"
    (tmp_path / "main.cpp").write_text(schemata.sources["part.cpp"] + numbers + MAIN, "latin-1")
    subprocess.run([llvm_tool("clang++"), "-std=c++20", "-include", SWITCH, "main.cpp"], cwd=tmp_path,
                   check=True)
    unchanged, *lines = subprocess.check_output([tmp_path / "a.out"], text=True).splitlines()
    printed = {mutant.change: line for mutant, line in zip(schemata.numbers, lines)}
    assert unchanged == "5 1 0 0 0"
    assert printed["constexpr int sum(int a, int b) { return a «+ → -» b; }"] == "-1 1 0 0 0"
    assert printed["return low «<= → <» x && x < high;"] == "5 0 0 0 0"
    assert printed["return low <= x «&& → ||» x < high;"] == "5 1 1 0 0"
    assert printed["bool is_sure(double value) { return value > «least → 0»; }"] == "5 1 0 1 0"
    assert printed["if («x == 7 → false») return 0;"] == "5 1 0 0 7"


def test_keys_are_unique_and_outlive_edits_to_other_lines(tmp_path):
    source = "int f(int a) {\n    a += a;\n    a += a;\n    return a;\n}\n"
    before = [mutant.key for mutant in all_mutants(library_of(tmp_path, source))]
    after = [mutant.key for mutant in all_mutants(library_of(tmp_path, "int g();\n" + source))]
    assert before == after == ["part.cpp: a «+= → -=» a;", "part.cpp: a «+= → -=» a; #2"]


@pytest.mark.parametrize("rare", [{"file": "small/file.cpp"}, {"rule": "error-bound"}])
def test_a_sample_has_some_of_every_folder_and_rule(rare):
    common = [Mutant("large/file.cpp", 1, "sign", str(i), i, i, "") for i in range(20000)]
    few = [replace(mutant, change=f"rare {mutant.change}", **rare) for mutant in common[:2]]
    chosen = sample(common + few, seed=1, count=200)
    assert set(few) <= set(chosen) and 200 <= len(chosen) <= 202
    assert set(sample(common + few, seed=2, count=200)) != set(chosen)
