"""The window's launch, memory, idling, dragging and dealing, beside KPatience's launch and memory.

Run: python benchmarks/window.py [--everything]
It needs Linux, with Xvfb, xev, xdotool, dbus-daemon and kpat.
--everything switches on every setting that costs anything.
"""

import re
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

from display import Display, display

from solitaire_core.storage.settings import SettingsFile

LAUNCHES = 15
IDLE_SECONDS = 10
PATIENCE = 30
SOLITAIRE = [str(Path(sys.executable).with_name("solitaire"))]
KPAT = [shutil.which("kpat") or "/usr/games/kpat", "--gametype", "yukon"]
EVERYTHING = {"show_verdict": True, "auto_play": True, "deals": "hard", "four_colour": True}
GAMES = shutil.ignore_patterns("games.*")
CARD_PAPER = bytes.fromhex("f8fdff")
ROWS = range(150, 600, 50)


def is_blank(screen: Display) -> bool:
    return not any(screen.row(y)[1::4].strip(b"\0") for y in ROWS)


def wait_for_pixels(screen: Display, blank: bool) -> None:
    deadline = time.monotonic() + PATIENCE
    while is_blank(screen) != blank:
        if time.monotonic() > deadline:
            sys.exit("The screen did not change")
        time.sleep(0.002)


def launch(screen: Display, command: list[str]) -> tuple[float, float, bool]:
    """Seconds until the window is mapped and until it is drawn, and whether cards show then."""
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with screen.running("timeout", str(PATIENCE), *watch) as events:
        assert events.stdout
        time.sleep(0.3)
        start = time.perf_counter()
        with screen.running(*command):
            next(line for line in events.stdout if line.startswith("MapNotify"))
            mapped = time.perf_counter() - start
            wait_for_pixels(screen, blank=False)
            drawn = time.perf_counter() - start
            time.sleep(0.01)  # The server copies a frame in pieces.
            has_cards = any(CARD_PAPER in screen.row(y) for y in ROWS)
            time.sleep(0.5)
    wait_for_pixels(screen, blank=True)
    return mapped, drawn, has_cards


def compare_launches(screen: Display) -> None:
    """The two take turns. The first turn fills their caches and is not counted."""
    turns = [(launch(screen, SOLITAIRE), launch(screen, KPAT)) for _ in range(LAUNCHES + 1)][1:]
    for name, runs in zip(("Solitaire", "KPatience"), zip(*turns, strict=True), strict=True):
        mapped, drawn = (median(run[index] for run in runs) for index in (0, 1))
        print(f"{name}: mapped after {mapped:.3f} s, first frame after {drawn:.3f} s")
    print(f"First frames with the cards in them: {sum(ours[2] for ours, _ in turns)}/{LAUNCHES}")


def resident_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def busy_ms(pid: int) -> float:
    """Processor time used by all of a process's threads."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e6


def idle(pid: int) -> str:
    before = busy_ms(pid)
    time.sleep(IDLE_SECONDS)
    return f"{busy_ms(pid) - before:.1f} ms of processor time in {IDLE_SECONDS} s"


def move_and_ask_for_hint(screen: Display) -> None:
    keys = ["xdotool", "mousemove", "20", "200", "key", "2", "4", "h"]
    subprocess.run(keys, env=screen.environment, check=True)
    time.sleep(5)


def measure_at_rest(screen: Display) -> None:
    with screen.running(*KPAT) as process:
        time.sleep(5)
        print(f"KPatience: {resident_mib(process.pid):.0f} MiB")
    with screen.running(*SOLITAIRE, "--deal", "1") as process:
        time.sleep(5)
        print(f"Idle before the first move: {idle(process.pid)}")
        move_and_ask_for_hint(screen)
        print(f"Idle with the clock running: {idle(process.pid)}")
        print(f"Solitaire, after a move and a hint: {resident_mib(process.pid):.0f} MiB")


def measure_inside(screen: Display, script: str) -> None:
    """Run a script that drives a window from inside its process."""
    home = f"SOLITAIRE_HOME={screen.folder / script}"
    shutil.copytree(screen.environment["SOLITAIRE_HOME"], screen.folder / script, ignore=GAMES)
    with screen.running("env", home, sys.executable, Path(__file__).with_name(script)) as process:
        assert process.stdout
        print(process.stdout.read(), end="")
        if process.wait():
            sys.exit(f"{script} failed, or missed its target")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--everything", action="store_true")
    settings = EVERYTHING if parser.parse_args().everything else {}
    # KPatience does not start without a session bus.
    bus = ["dbus-daemon", "--session", "--print-address"]
    with display() as screen, screen.running(*bus) as daemon:
        assert daemon.stdout
        screen.environment["DBUS_SESSION_BUS_ADDRESS"] = daemon.stdout.readline().strip()
        SettingsFile(Path(screen.environment["SOLITAIRE_HOME"]), sys.exit).change(**settings)
        compare_launches(screen)
        measure_at_rest(screen)
        measure_inside(screen, "dragging.py")
        measure_inside(screen, "dealing.py")


if __name__ == "__main__":
    main()
