"""Install what the game needs, then run it. Arguments go to `solitaire`."""

import sys

from bootstrap import install_packages, install_project, run, system


def main() -> None:
    # If the libraries cannot be installed from here, `solitaire` prints the command that does it.
    if missing := system.missing_libraries():
        install_packages(system.library_packages(missing))
    install_project()
    run("solitaire", sys.argv[1:])


if __name__ == "__main__":
    main()
