"""--merge: joins the output folders of shards into one night."""

import hashlib
from pathlib import Path

from fuzz.campaign import acceptance
from fuzz.campaign.corpus import Corpus
from fuzz.campaign.counts import Counts, total
from fuzz.campaign.coverage import measure_coverage
from fuzz.campaign.finding import read_findings
from fuzz.campaign.fuzzing import Fuzzing
from fuzz.campaign.groups import Group, Groups, Reproducer, occurrence_of
from fuzz.campaign.job import Job
from fuzz.campaign.known import Known
from fuzz.campaign.pruning import prune
from fuzz.campaign.schedule import part_way
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import Entry, MergedCampaign, Share, Summary, read_summary
from fuzz.campaign.triage import Triage


def join_reports(folders: list[Path], joined: Summary, groups: Groups) -> None:
    """Whatever can be read is joined. Whatever cannot, or does not belong with the rest, is a problem."""
    shards: list[Summary] = []
    for folder in folders:
        try:
            shard = read_summary(folder)
            if shards and shard.subject != shards[0].subject:
                raise Unreadable(f"{folder} tested {shard.subject}, and not {shards[0].subject}")
            shards.append(shard)
            _add_counts(shard, folder, joined)
            _add_remarks(shard, folder, joined)
            for entry in shard.findings:
                groups.add(_group(entry, folder))
        except Unreadable as error:
            joined.problems.append(f"A shard cannot be used: {error}.")
    if shards:
        joined.subject, joined.commit, joined.seed = shards[0].subject, shards[0].commit, shards[0].seed
        joined.tolerance, joined.shapes = shards[0].tolerance, shards[0].shapes
        joined.precision, joined.engine = shards[0].precision, shards[0].engine
        joined.names_discs = shards[0].names_discs
        joined.started = min(shard.started for shard in shards)
        joined.notes.append(f"Joined from {len(joined.parts)} campaign{'s' * (len(joined.parts) != 1)}.")
        joined.problems += _mismatches(shards, joined.parts)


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
        triage.rerun_suspected_hangs()
    finally:
        triage.finish()


def judge(known: Known | None, joined: Summary, groups: Groups) -> None:
    """Without a --known of its own, a merge keeps the shards' statuses."""
    if known:
        seen = [each.finding for group in groups.open() for each in group.occurrences]
        bounded = {case.group for case in known.cases if case.error is not None}
        accepted = known.cases + [case for case in seen if known.lists(case) and case.group not in bounded]
        acceptance.judge(groups.open(), known, accepted, joined)
        acceptance.compare_answers(known, joined)


def _parts_of(summary: Summary) -> list[MergedCampaign]:
    facts = (summary.started, summary.seed, summary.shard, summary.subject, summary.commit, summary.seconds,
             {target: (counts.cases, counts.cpu_seconds) for target, counts in summary.stats.items()})
    name = hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
    whole = MergedCampaign(name, summary.shard, summary.jobs, summary.stats, summary.sanitized)
    return summary.parts or [whole]


def _add_counts(shard: Summary, folder: Path, joined: Summary) -> None:
    for part in _parts_of(shard):
        if any(other.id == part.id for other in joined.parts):
            _add_once(joined.notes, [f"{folder} holds a campaign that was given already. It counts once."])
            continue
        joined.parts.append(part)
        joined.jobs += part.jobs
        for target, counts in part.stats.items():
            joined.stats[target] = total([joined.stats.get(target, Counts()), counts])
        for target, share in part.sanitized.items():
            joined.sanitized[target] = joined.sanitized.get(target, Share()) + share


def _add_remarks(shard: Summary, folder: Path, joined: Summary) -> None:
    name = f"Shard {shard.shard}" if shard.shard else str(folder)
    _add_once(joined.problems, [f"{name}: {problem}" for problem in shard.problems])
    if shard.judged == 0 and not shard.problems:
        _add_once(joined.problems, [f"{name} judged nothing."])
    _add_once(joined.notes, [f"{name}: {note}" for note in shard.notes])
    joined.interrupted |= shard.interrupted
    joined.seconds = max(joined.seconds, shard.seconds)
    joined.coverage = joined.coverage or shard.coverage
    joined.regressions = max(joined.regressions, shard.regressions, key=lambda share: (share.of, share.done))


def _add_once(remarks: list[str], more: list[str]) -> None:
    remarks += [remark for remark in more if remark not in remarks]


def _group(entry: Entry, folder: Path) -> Group:
    cases = [read_findings(folder / file)[0] for file in (entry.file, *entry.cases)]
    group = Group(cases[0], entry.signature, entry.status, entry.earlier, entry.explanation,
                  _text_in(folder / entry.picture), entry.why_new)
    if entry.program:
        group.program = Reproducer(Path(entry.program).suffix, _text_in(folder / entry.program))
    if entry.worst_file in entry.cases:
        worst = cases[1 + entry.cases.index(entry.worst_file)]
        group.drawn[worst.id] = entry.worst_explanation, _text_in(folder / entry.worst_picture)
    for case in cases if entry.is_open else []:
        signature = case.signature if case.group == entry.signature else entry.signature
        group.occurrences.append(occurrence_of(case, signature, case.error, is_tonights=entry.count > 0))
    return group


def _text_in(file: Path) -> str:
    return file.read_text(errors="replace") if file.is_file() else ""


def _mismatches(shards: list[Summary], parts: list[MergedCampaign]) -> list[str]:
    problems = []
    if len(commits := sorted({shard.commit for shard in shards})) > 1:
        problems.append(f"The shards tested different commits: {', '.join(commits)}.")
    if len({(shard.tolerance, shard.precision, shard.shapes) for shard in shards}) > 1:
        problems.append("The shards had different values of --tolerance or --shapes.")
    given = [str(part.shard) for part in parts if part.shard]
    for count in sorted({part.shard.count for part in parts if part.shard}):
        for name in (f"{index}/{count}" for index in range(1, count + 1)):
            if given.count(name) != 1:
                problems.append(f"Shard {name} is {'given more than once' if name in given else 'missing'}.")
    return problems
