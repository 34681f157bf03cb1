"""--merge: joins the output folders of shards into one night."""

from pathlib import Path

from graze_tools.fuzz.corpus import Corpus
from graze_tools.fuzz.counts import Counts, total
from graze_tools.fuzz.coverage import measure_coverage
from graze_tools.fuzz.finding import read_findings
from graze_tools.fuzz.fuzzing import Fuzzing
from graze_tools.fuzz.groups import Group, Groups
from graze_tools.fuzz.job import Job
from graze_tools.fuzz.pruning import prune
from graze_tools.fuzz.schedule import part_way
from graze_tools.fuzz.stored import Unreadable
from graze_tools.fuzz.summary import Entry, Share, Summary, read_summary
from graze_tools.fuzz.triage import Triage


def join_reports(folders: list[Path], joined: Summary, groups: Groups) -> None:
    """Whatever can be read is joined. Whatever cannot, or does not belong with the rest, is a problem."""
    shards: list[Summary] = []
    for folder in folders:
        try:
            shard = read_summary(folder)
            if shards and shard.subject != shards[0].subject:
                raise Unreadable(f"{folder} tested {shard.subject}, and not {shards[0].subject}")
            shards.append(shard)
            _add(shard, folder, joined)
            for entry in shard.findings:
                groups.add(_group(entry, folder))
        except Unreadable as error:
            joined.problems.append(f"A shard cannot be used: {error}.")
    if shards:
        joined.subject, joined.commit, joined.seed = shards[0].subject, shards[0].commit, shards[0].seed
        joined.tolerance, joined.shapes = shards[0].tolerance, shards[0].shapes
        joined.started = min(shard.started for shard in shards)
        joined.notes.append(f"Joined from {len(shards)} campaigns.")
        joined.problems += _mismatches(shards)


def join_corpora(folders: list[Path], corpus: Corpus, groups: Groups) -> None:
    for folder in folders:
        corpus.add_regressions_of(Corpus(folder / "corpus"))
        corpus.add_entries_of(Corpus(folder / "corpus"))
    for group in groups.open():
        if group.finding.details:
            corpus.keep(group.finding)


def tidy(job: Job, groups: Groups) -> None:
    """Measures and prunes the joined corpus. That runs its entries, which may show a fault."""
    fuzzing, triage = Fuzzing(job), Triage(job, groups)
    try:
        if job.options.coverage:
            job.progress.stage("measuring coverage")
            measure_coverage(job, fuzzing, part_way(0.5, job.schedule.end))
        job.progress.stage("pruning the corpus")
        prune(job, fuzzing, part_way(0.8, job.schedule.end))
        triage.shrink(job.schedule.end)
    finally:
        triage.finish()


def _add(shard: Summary, folder: Path, joined: Summary) -> None:
    name = f"Shard {shard.shard}" if shard.shard else str(folder)
    joined.problems += [f"{name}: {problem}" for problem in shard.problems]
    if shard.judged == 0 and not shard.problems:
        joined.problems.append(f"{name} judged nothing.")
    joined.notes += [f"{name}: {note}" for note in shard.notes]
    joined.interrupted |= shard.interrupted
    joined.seconds = max(joined.seconds, shard.seconds)
    joined.jobs += shard.jobs
    joined.coverage = joined.coverage or shard.coverage
    joined.regressions = max(joined.regressions, shard.regressions, key=lambda share: (share.of, share.done))
    for target, counts in shard.stats.items():
        joined.stats[target] = total([joined.stats.get(target, Counts()), counts])
    for target, share in shard.sanitized.items():
        joined.sanitized[target] = joined.sanitized.get(target, Share()) + share


def _group(entry: Entry, folder: Path) -> Group:
    picture = folder / entry.picture
    return Group(read_findings(folder / entry.file)[0], entry.signature, entry.status, entry.earlier,
                 entry.explanation, picture.read_text(errors="replace") if picture.is_file() else "")


def _mismatches(shards: list[Summary]) -> list[str]:
    problems = []
    if len(commits := sorted({shard.commit for shard in shards})) > 1:
        problems.append(f"The shards tested different commits: {', '.join(commits)}.")
    if len({(shard.tolerance, shard.shapes) for shard in shards}) > 1:
        problems.append("The shards had different values of --tolerance or --shapes.")
    given = [str(shard.shard) for shard in shards if shard.shard]
    for count in sorted({shard.shard.count for shard in shards if shard.shard}):
        for name in (f"{index}/{count}" for index in range(1, count + 1)):
            if given.count(name) != 1:
                problems.append(f"Shard {name} is {'given more than once' if name in given else 'missing'}.")
    return problems
