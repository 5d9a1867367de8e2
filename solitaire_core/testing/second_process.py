"""The process in which `repeatability` asks the hooks again. Its arguments are the import path."""

import pickle
import sys

from solitaire_core.plugins.output import claim_output
from solitaire_core.testing.repeatability import answers_of

if __name__ == "__main__":
    sys.path[:] = sys.argv[1:]
    with claim_output() as output:
        pickle.dump(answers_of(*pickle.load(sys.stdin.buffer)), output)
