"""The Linux download's size, first solve and hint, launch and memory, beside this environment's.

Run: python scripts/package.py linux && python benchmarks/download.py
It needs Xvfb, xev and xdotool.
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from display import Display, display
from window import LAUNCHES, launch, move_and_ask_for_hint, resident_mib

from solitaire_core.plugins.discovery import DISTRIBUTION, installed_version

DIST = Path(__file__).parents[1] / "dist"
MOST_MEGABYTES = 110
MOST_SECONDS = 2
MOST_RATIO = 1.1
FIRST_COMMANDS = [
    "solve yukon --deal 1",
    "solve freecell --deal 1",
    "hint yukon --deal 1 --fair",
    "hint klondike --deal 1 --fair",
]


def sizes() -> bool:
    files = sorted(DIST.glob(f"{DISTRIBUTION}?{installed_version()}*"))
    megabytes = {file.name: file.stat().st_size / 1e6 for file in files}
    for name, size in megabytes.items():
        print(f"{name}: {size:.0f} MB")
    return max(megabytes.values()) <= MOST_MEGABYTES


def first_commands(download: Path) -> bool:
    """Each runs once, in a home of its own, so that none finds what another left."""
    times = []
    for call in FIRST_COMMANDS:
        with TemporaryDirectory() as home:
            start = time.perf_counter()
            command = [str(download / "solitaire-cli"), *call.split()]
            subprocess.check_output(command, env={"HOME": home, "PATH": "/usr/bin"})
            times.append(time.perf_counter() - start)
        print(f"The first `{call}`: {times[-1]:.2f} s")
    return max(times) < MOST_SECONDS


def memory_in_play(screen: Display, command: list[str]) -> float:
    with TemporaryDirectory() as home:
        fresh = ["env", f"SOLITAIRE_HOME={home}"]
        with screen.running(*fresh, *command, "--deal", "1") as process:
            time.sleep(5)
            move_and_ask_for_hint(screen)
            return resident_mib(process.pid)


def windows(screen: Display, download: Path) -> bool:
    """The two take turns. The first turn is not counted."""
    commands = [[str(folder / "solitaire")] for folder in (download, Path(sys.executable).parent)]
    turns = [[launch(screen, command)[1] for command in commands] for _ in range(LAUNCHES + 1)][1:]
    seconds = [median(runs) for runs in zip(*turns, strict=True)]
    print("Launch: {:.3f} s, and {:.3f} s in this environment".format(*seconds))
    memory = [memory_in_play(screen, command) for command in commands]
    print("Memory: {:.0f} MiB, and {:.0f} MiB in this environment".format(*memory))
    return all(ours <= theirs * MOST_RATIO for ours, theirs in (seconds, memory))


def main() -> None:
    tarball = DIST / f"{DISTRIBUTION}-{installed_version()}-linux-x86_64.tar.xz"
    if not tarball.exists():
        sys.exit(f"There is no {tarball}. Build it with: python scripts/package.py linux")
    with TemporaryDirectory() as folder, display() as screen:
        subprocess.check_call(["tar", "-xf", tarball, "-C", folder])
        download = Path(folder, DISTRIBUTION)
        print(
            subprocess.check_output(["du", "-sm", download], text=True).split()[0], "MiB unpacked"
        )
        if not all([sizes(), first_commands(download), windows(screen, download)]):
            sys.exit("A target was missed")


if __name__ == "__main__":
    main()
