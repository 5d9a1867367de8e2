"""Build the downloads for one system, which need no Python, into dist/."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import ROOT, create_environment
from downloads import linux, windows

SYSTEMS = {"linux": linux.build, "windows": windows.build}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    build, dist = SYSTEMS[parser.parse_args().system], ROOT / "dist"
    try:
        dist.mkdir(exist_ok=True)
        create_environment()
        # A build that fails leaves nothing, and spoils no earlier download.
        with TemporaryDirectory(prefix="building-", dir=dist) as scratch:
            for file in build(Path(scratch)):
                download = file.replace(dist / file.name)
                print(f"{download}  {download.stat().st_size / 1e6:.0f} MB")
    except subprocess.CalledProcessError as error:
        command = " ".join(map(str, error.cmd))
        sys.exit(f"{error.stdout}{error.stderr}The build stopped, because this failed: {command}")
    except OSError as error:
        sys.exit(f"The build stopped: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped.")


if __name__ == "__main__":
    main()
