"""The table of a campaign."""

from graze_tools.bench import wording
from graze_tools.fuzz.summary import Summary
from graze_tools.results.markdown import table


def throughput(campaign: Summary) -> str:
    return table(["target", "cases judged", "a second of CPU time"],
                 ([target, f"{counts.judged:,}", wording.number(counts.judged / counts.cpu_seconds)]
                  for target, counts in campaign.stats.items() if counts.cpu_seconds))
