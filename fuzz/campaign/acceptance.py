"""Whether --known covers a group of faults: it must list them, and they must be like those that were seen."""

import math
from dataclasses import dataclass

from fuzz.campaign.counts import Counts
from fuzz.campaign.finding import Finding
from fuzz.campaign.groups import Group, Occurrence
from fuzz.campaign.known import Known
from fuzz.campaign.rates import exceeds, is_much_more_frequent
from fuzz.campaign.signature import covers, former, is_akin, is_general, may_shrink_to
from fuzz.campaign.summary import KNOWN, NEW, Share, Summary

#: The powers of ten by which one error may exceed the worst accepted.
_BASELINE_MARGIN, _LIST_MARGIN = 2, 1
#: Most shallow faults are exact touches, and shrinking makes more of them so. A few cases therefore say
#: little of how deep the rest go, and only this many lower the error that is never too large.
_FAULTS_TO_SHOW_DEPTH = 200
_FLOOR_AFTER_FEW, _FLOOR_AFTER_MANY = 1e-2, 1e-5
#: An engine that rounds every kind of shape has a few huge errors, as when a tiny arc becomes a full turn.
#: They may be this share of its faults, and it takes this many faults to be sure of having seen them.
_SHARE_OF_OUTLIERS, _FAULTS_TO_SHOW_OUTLIERS = 0.1, 1000


@dataclass(frozen=True)
class Objection:
    reason: str
    #: The case that shows it, if the smallest may not.
    occurrence: Occurrence | None = None


_NOT_LISTED = Objection("--known does not list it.")


def judge(groups: list[Group], known: Known, accepted: list[Finding], tonight: Summary) -> None:
    """Sets the status of open groups. `accepted` holds the cases that a list was written for."""
    for group in groups:
        objection = (_against_baseline(group, known.baseline, tonight) if known.baseline
                     else _against_list(group, known, accepted, tonight))
        group.status, group.why_new = (NEW, objection.reason) if objection else (KNOWN, "")
        if objection and objection.occurrence:
            group.show(objection.occurrence.finding)
            group.earlier = not objection.occurrence.is_tonights


def compare_answers(known: Known, tonight: Summary) -> None:
    """Breaks a night whose subject answers less than it did, and notes where that cannot be told."""
    if not known.baseline:
        return
    if lost := lost_answers(known.baseline, tonight):
        tonight.problems.append(f"The subject no longer answers what it did on the night given to --known: "
                                f"{', '.join(lost)}.")
    elif not _comparable(known.baseline, tonight):
        tonight.notes.append("The night given to --known had other targets or shapes, or a looser tolerance. "
                             "So only the sizes of errors were compared, not rates or abstentions.")


def lost_answers(baseline: Summary, tonight: Summary) -> list[str]:
    """The targets and pairs of kinds of which the subject answered many then, and none tonight."""
    lost = []
    for target, then, now in _comparable(baseline, tonight):
        if not now.answered and is_much_more_frequent(Share(then.answered, then.cases), Share(0, now.cases)):
            lost.append(f"the target {target}")
            continue
        lost += [f"{kind} pairs" for kind, answers in then.kinds.items()
                 if kind in now.kinds and not now.kinds[kind].cases
                 and is_much_more_frequent(Share(answers.cases, then.cases), Share(0, now.cases))]
    return lost


def _against_list(group: Group, known: Known, accepted: list[Finding], tonight: Summary) -> Objection | None:
    names = known.names | {case.group for case in accepted if case.id in known.names}
    listed = {name for name in names if covers(name, group.signature)}
    if not listed and all(any(covers(name, each) for name in names) for each in group.found_as):
        listed = {name for name in names for each in group.found_as if covers(name, each)}
    if not listed and group.unshrunk:
        listed = {name for name in names if may_shrink_to(group.signature, name)}
    by_id = [each for each in group.occurrences if each.finding.id in known.names]
    if not listed and not by_id:
        return _not_listed(group, names)
    errors = [case.error for case in accepted if not listed.isdisjoint((case.group, former(case.group)))]
    errors += [each.error for each in by_id]
    measured = [error for error in errors if error is not None]
    if not measured:
        return None
    limit = max(_powers_above(max(measured), _LIST_MARGIN), _FLOOR_AFTER_FEW)
    if is_general(group.signature, names):
        large = Share(*(tonight.faults_of(group.found_as, least) for least in (_powers_above(limit, 1), 0)))
        if not exceeds(large, _SHARE_OF_OUTLIERS):
            return None
    return _too_large(group, max(measured), limit)


def _not_listed(group: Group, names: frozenset[str]) -> Objection:
    if start := max((name for name in names if group.signature.startswith(name)), default=None):
        return Objection(f"--known lists {start}, but it needs the whole signature.")
    return _NOT_LISTED


def _against_baseline(group: Group, baseline: Summary, tonight: Summary) -> Objection | None:
    entries = [entry for entry in baseline.findings if entry.is_open]
    names = {name for entry in entries for name in (entry.signature, *entry.found_as)}
    fixed = {entry.signature for entry in baseline.findings if not entry.is_open}
    is_comparable = bool(_comparable(baseline, tonight)) and baseline.spell(group.signature) not in fixed

    def is_listed(signature: str) -> bool:
        # A rare signature may have escaped the baseline by chance. Its rate tells.
        signature = baseline.spell(signature)
        return signature in names or (is_comparable and is_akin(signature, names))

    may_be_listed = group.unshrunk and any(may_shrink_to(group.signature, name) for name in names)
    if not (baseline.spell(group.signature) in names or may_be_listed or all(map(is_listed, group.found_as))):
        return _NOT_LISTED
    # A signature's own few errors would be a poor guide to its worst, so the engine's worst is the bound.
    worst = max((entry.worst_error or 0 for entry in entries), default=0)
    seen = baseline.faults_of(names)
    floor = _FLOOR_AFTER_FEW if seen < _FAULTS_TO_SHOW_DEPTH else _FLOOR_AFTER_MANY
    limit = max(_powers_above(worst, _BASELINE_MARGIN), floor)
    may_be_an_outlier = (is_comparable and seen < _FAULTS_TO_SHOW_OUTLIERS
                         and is_general(group.signature, names))
    objection = None if may_be_an_outlier else _too_large(group, worst, limit)
    return objection or _too_frequent(group, names, baseline, tonight)


def _too_large(group: Group, accepted: float, limit: float) -> Objection | None:
    worst = max(group.occurrences, key=lambda each: (each.found_error or 0, each.error or 0))
    if (worst.found_error or 0) <= limit:
        return None
    return Objection(f"Its error is up to {worst.found_error:g} × the shapes' size, and the worst that "
                     f"--known accepts is {accepted:g}.", worst)


def _too_frequent(group: Group, names: set[str], baseline: Summary, tonight: Summary) -> Objection | None:
    """For each error, compares the faults that are as large with the accepted ones of a tenth of that."""
    for _, then, now in _comparable(baseline, tonight):
        for signature in sorted(group.found_as):
            for error in sorted(now.errors_of(signature), reverse=True):
                ours = Share(now.faults_of(signature, error), now.judged)
                name = baseline.spell(signature)
                seen = then.faults_of(name, _powers_above(error, -1)) if name in names else 0
                if is_much_more_frequent(ours, Share(seen, _chances(then, now))):
                    size = f", with an error that rounds up to {error:g} or more" if error else ""
                    return Objection(
                        f"{ours.done:,} of {ours.of:,} cases had the fault {signature}{size}. The night "
                        f"given to --known had {seen:,} like it in {then.judged:,}.",
                        group.worst_tonight(signature))
    return None


def _chances(then: Counts, now: Counts) -> int:
    """The baseline's cases, or fewer if less of them had every check, since only those show some faults."""
    if not now.fully_checked:
        return then.judged
    return min(then.judged, math.ceil(then.fully_checked * now.cases / now.fully_checked))


def _comparable(baseline: Summary, tonight: Summary) -> list[tuple[str, Counts, Counts]]:
    """Each target's counts then and now. Other shapes, or a stricter tolerance, give other rates."""
    if set(baseline.shapes.split(",")) != set(tonight.shapes.split(",")):
        return []
    if tonight.tolerance < baseline.tolerance or tonight.precision < baseline.precision:
        return []
    return [(target, baseline.stats[target], counts) for target, counts in tonight.stats.items()
            if target in baseline.stats]


def _powers_above(error: float, powers: int) -> float:
    """Through decimal text, so that it equals the power of ten that a finding holds."""
    return float(f"{error * 10.0**powers:.0e}")
