"""The table of a campaign."""

from bench.publish.markdown import table
from bench.report import wording
from fuzz.campaign.summary import Summary


def throughput(campaign: Summary) -> str:
    return table(["target", "cases judged", "a second of CPU time"],
                 ([target, f"{counts.judged:,}", wording.number(counts.judged / counts.cpu_seconds)]
                  for target, counts in campaign.stats.items() if counts.cpu_seconds))
