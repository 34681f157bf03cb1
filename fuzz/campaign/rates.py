"""Whether something is much more frequent in one campaign than in another."""

from fuzz.campaign.summary import Share

#: A fuzzer's cases are not independent, and their mix drifts as its corpus grows.
ALLOWED_RATIO = 3
SIGNIFICANCE = 1e-5


def is_much_more_frequent(ours: Share, theirs: Share) -> bool:
    """The exact test of two Poisson rates, against the hypothesis that ours is ALLOWED_RATIO times theirs.

    Given their sum, our count is then binomial, whatever the rate and however long each campaign was.
    """
    if not (ours.done and ours.of and theirs.of):
        return False
    share = ALLOWED_RATIO * ours.of / (ALLOWED_RATIO * ours.of + theirs.of)
    return exceeds(Share(ours.done, ours.done + theirs.done), share)


def exceeds(seen: Share, share: float) -> bool:
    """The one-sided binomial test."""
    # It takes a good part of a second, which most campaigns need not spend.
    from scipy.special import bdtrc

    return seen.done > 0 and bool(bdtrc(seen.done - 1, seen.of, share) < SIGNIFICANCE)
