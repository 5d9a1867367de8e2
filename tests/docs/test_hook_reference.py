import re

import solitaire_core
from scripts.hook_reference import PAGE, updated
from solitaire_core.plugins.implementations import HOOK_NAMES

TEXT = PAGE.read_text(encoding="utf-8")
FOR_PLAYING = {"load_plugins", "open_game", "Game", "new_game"}


def test_the_page_is_current():
    assert updated(TEXT) == TEXT, "Run scripts/hook_reference.py"


def test_a_stale_part_is_rewritten():
    assert updated(TEXT.replace("#### can_stack", "#### can_drop")) == TEXT


def test_every_hook_has_a_section():
    assert re.findall(r"^#### (\w+)", TEXT, re.MULTILINE) == HOOK_NAMES


def test_every_public_name_for_authors_is_there():
    names = {name for name in solitaire_core.__all__ if not name.endswith("Error")}
    assert names - FOR_PLAYING <= set(re.findall(r"(?:`@?|### )(\w+)", TEXT))
