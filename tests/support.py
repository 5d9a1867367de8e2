"""What tests of all three packages share."""

import csv
from pathlib import Path

DATA = Path(__file__).parent / "data"


def board_file(name):
    return DATA / "boards" / f"{name}.txt"


def read_table(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))
