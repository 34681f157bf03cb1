"""What the page has to show of each finding."""

from types import SimpleNamespace
from unittest.mock import Mock

from fuzz.campaign import page, triage
from fuzz.campaign.campaign import Campaign
from fuzz.campaign.finding import Finding
from fuzz.campaign.groups import Group, Groups, Reproducer
from fuzz.campaign.pool import ProcessPool
from fuzz.campaign.replay import REPRODUCED, Replayed
from fuzz.campaign.schedule import Schedule, now
from fuzz.campaign.summary import NEW, Entry


def test_a_finding_gets_its_program_though_time_is_up(monkeypatch):
    def replay(job, findings, until, draw):
        replayed = Replayed(REPRODUCED, program=Reproducer(".mjs", "text"))
        return [replayed if job.pool.has_time(until) else None]

    monkeypatch.setattr(triage, "replay", replay)
    job = Mock(pool=ProcessPool(1), schedule=Schedule(600, start=now() - 600))
    job.options.known, job.summary.writes_programs = None, True
    job.workspace.faults.return_value = []
    groups = Groups()
    groups.add(Group(Finding({"id": "late", "finding": {}}), "pair/false-hit/disc-disc", NEW))
    campaign = Mock(_job=job, _triage=triage.Triage(job, groups))
    Campaign._conclude(campaign)
    assert [group.program for group in groups.open()] == [Reproducer(".mjs", "text")]


def test_a_cause_counts_the_cases_of_all_its_findings():
    def exhibit(count, error):
        entry = Entry("id", "findings/id.json", "signature", NEW, False, False, "", "", "")
        entry.found_as, entry.count, entry.worst_error = ["signature"], count, error
        return SimpleNamespace(entry=entry)

    cause = page.Cause("false-miss/disc-disc", [exhibit(3, 0.01), exhibit(4, 0.1)])
    assert cause.extent == "Cases tonight: 7. Worst error: up to 0.1 × the shapes' size."
