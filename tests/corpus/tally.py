"""Checking each shader of a corpus, and counting the outcomes."""
import collections
import concurrent.futures


def tally(corpus, check):
    """`check` gives an outcome and a message for each thing that it tried on a shader. Prints both."""
    # The verdicts are damaged on purpose.
    shaders = [path for path in sorted(corpus.rglob("*"))
               if path.suffix in (".dxil", ".cso") and path.parent.name != "verdicts"]
    counts = collections.Counter()
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        for outcomes in pool.map(check, shaders):
            for outcome, message in outcomes:
                counts[outcome] += 1
                print(message, end="")
    for outcome, count in sorted(counts.items()):
        print(f"{count} {outcome}")
    return counts
