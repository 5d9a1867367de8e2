"""Designs drawn by lot, as a player would reach them."""

from dataclasses import replace
from random import Random

from solitaire_core.design import choices
from solitaire_core.design.choices import Design, Direction, Goal, Groups, Match, Spaces, Stock
from solitaire_core.design.columns import Columns


def any_design(lot):
    count, cells = lot.choice(choices.COLUMN_COUNTS), lot.choice([0, *choices.CELL_COUNTS[::2]])
    model = Columns(*(tuple(lot.randint(least, 5) for _ in range(4)) for least in (0, 1)))
    design = Design(
        name="By lot",
        packs=lot.choice([1] * 6 + list(choices.PACKS)),
        suits=lot.choice([4, *choices.SUIT_COUNTS]),
        columns=model,
        direction=lot.choice(list(Direction)),
        match=lot.choice(list(Match)),
        wrap=lot.random() < 0.3,
        groups=lot.choice(list(Groups)),
        spaces=lot.choice(list(Spaces)),
        cells=cells,
        full_cells=lot.randint(0, cells),
        stock=lot.choice(list(Stock)),
        draw=lot.choice(choices.DRAWS),
        redeals=lot.choice(choices.REDEALS),
        goal=lot.choice(list(Goal)),
        take_back=lot.random() < 0.5,
    ).with_columns(model, count)
    hidden = lot.choice([0, sum(design.columns.down), lot.randint(0, 40)])
    return replace(design, columns=design.columns.with_down(hidden))


def sound_design(seed):
    lot = Random(seed)
    while (design := any_design(lot)).fault:
        pass
    return design
