"""What the benchmark scripts share: building, running Google Benchmark programs, Markdown tables and bar charts."""
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional, Sequence

ROOT = Path(__file__).resolve().parent.parent
COLORS = ["#2f6fb7", "#e08a2e", "#6b9e5b"]

Row = dict[str, Any]  # Of Google Benchmark's JSON.


def run(*command: object, **options: Any) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run([str(word) for word in command], check=True, **options)


def build(folder: Path, release: Optional[Path], targets: Sequence[str]) -> None:
    """With LLVM 14 as the peer. `release` is where an earlier release is installed."""
    settings = [f"-DDXILKIT_BENCH_RELEASE={release.resolve()}"] if release else []
    run("cmake", "-S", ROOT, "-B", folder, "-DCMAKE_BUILD_TYPE=Release", "-DDXILKIT_BENCH_LLVM=ON", *settings,
        stdout=sys.stderr)
    run("cmake", "--build", folder, "--parallel", os.cpu_count(), "--target", *targets, stdout=sys.stderr)


def measure(command: Sequence[object], names: str, corpus: Optional[Path], seconds: float,
            repetitions: int) -> list[Row]:
    """A row for each run of the benchmarks that the expression `names` matches, failed ones included."""
    environment = dict(os.environ, **({"DXILKIT_CORPUS": str(corpus)} if corpus else {}))
    output = run(*command, "--benchmark_format=json", f"--benchmark_filter={names}", f"--benchmark_min_time={seconds}",
                 f"--benchmark_repetitions={repetitions}",
                 f"--benchmark_enable_random_interleaving={str(repetitions > 1).lower()}",
                 env=environment, stdout=subprocess.PIPE).stdout
    return [row for row in json.loads(output)["benchmarks"] if row["run_type"] == "iteration"]


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")


def ratio(ours: Optional[float], peer: Optional[float], target: Optional[float] = None) -> str:
    if not ours or not peer:
        return "-"
    verdict = f" ({'meets' if peer / ours >= target else 'misses'} {target}x)" if target else ""
    return f"**{peer / ours:.1f}x**{verdict}"


def write_chart(path: Path, title: str, series: Sequence[str], groups: dict[str, dict[str, float]],
                longest: float) -> None:
    """Each group has a bar for some of the series. Bars are cut at `longest`, and a dashed line marks 1."""
    top, bar, gap, width = 60, 18, 14, 560
    left = 20 + 7 * max(map(len, groups))
    scale = width / longest
    shapes = [f'<text x="{left}" y="22" font-weight="bold">{title}</text>']
    for index, name in enumerate(series):
        x = left + 190 * index
        shapes.append(f'<rect x="{x}" y="34" width="12" height="12" fill="{COLORS[index]}"/>'
                      f'<text x="{x + 18}" y="45">{name}</text>')
    y = top
    for label, values in groups.items():
        shapes.append(f'<text x="{left - 8}" y="{y + 13}" text-anchor="end">{label}</text>')
        for name, value in values.items():
            length = min(value, longest) * scale
            color = COLORS[series.index(name)]
            shapes.append(f'<rect x="{left}" y="{y}" width="{length:.0f}" height="{bar - 2}" fill="{color}"/>'
                          f'<text x="{left + length + 6:.0f}" y="{y + 13}">{value:.1f}x</text>')
            y += bar
        y += gap if len(values) > 1 else 4
    shapes.append(f'<path d="M{left + scale:.0f} {top - 4}V{y}" stroke="black" stroke-dasharray="4 3"/>')
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + width + 60}" height="{y + 6}" '
                    'font-family="sans-serif" font-size="13">\n<rect width="100%" height="100%" fill="white"/>\n'
                    + "\n".join(shapes) + "\n</svg>\n")
