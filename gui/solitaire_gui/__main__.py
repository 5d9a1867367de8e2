"""`python -m solitaire_gui` is the `solitaire` command."""

import sys

from solitaire_gui.launch import main

sys.exit(main())
