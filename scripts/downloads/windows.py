"""The installer and the zip, built on Windows or under Wine around conda-forge's Python."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from bootstrap import PYTHON, require_packages, say, system

from downloads.folder import (
    HERE,
    NAME,
    VERSION,
    Folder,
    fill_in,
    matching,
    pip_install,
    remove,
    run,
)

_FILES = HERE / "windows_files"
_PYTHON = "3.12"
_STEM = f"python{_PYTHON.replace('.', '')}"
# The files of each conda package that the download carries. Of the rest it carries nothing.
_FROM_CONDA = {
    "python": "python*.exe python*.dll DLLs/*.pyd",
    "bzip2": "Library/bin/libbz2.dll",
    "libexpat": "Library/bin/libexpat.dll",
    "libffi": "Library/bin/ffi-8.dll",
    "liblzma": "Library/bin/liblzma.dll",
    "libsqlite": "Library/bin/sqlite3.dll",
    "libzlib": "zlib.dll",
    "openssl": "Library/bin/libcrypto*.dll Library/bin/libssl*.dll",
    "vc14_runtime": "msvcp140.dll vcruntime140.dll vcruntime140_1.dll",
    # Windows uses its own copy. Wine's lacks functions that NumPy calls.
    "ucrt": "ucrtbase.dll",
}
_UNUSED_EXTENSIONS = "_*test*.pyd _msi.pyd _tkinter.pyd xx*.pyd"
_UNUSED_RUNTIMES = "concrt140.dll vcamp140.dll vccorlib140.dll vcomp140.dll"
# Later releases need a system library that Wine lacks, so they could not be tried.
_QT_VERSION = "6.9.3"
_QT = """
    Qt6Core.dll Qt6Gui.dll Qt6Svg.dll Qt6Widgets.dll msvcp140*.dll vcruntime140*.dll
    plugins/platforms/qoffscreen.dll plugins/platforms/qwindows.dll plugins/styles/*
    plugins/iconengines/* plugins/imageformats/qjpeg.dll plugins/imageformats/qsvg.dll
"""
# For each program: its module, the Python that its helpers run in, and the kind of program.
_COMMANDS = {
    "solitaire": ("solitaire_gui", "pythonw.exe", "windows"),
    "solitaire-cli": ("solitaire_core.cli", "python.exe", "console"),
}


def build(scratch: Path) -> list[Path]:
    """Both downloads, made in an empty folder."""
    _require_tools()
    folder = Folder(scratch / "Solitaire")
    _copy_python(folder, scratch / "conda")
    wheels = ["--platform=win_amd64", f"--python-version={_PYTHON}"]
    # pip would ask this system, and not Windows, whether Typer needs colorama.
    folder.install(*wheels, f"PySide6-Essentials=={_QT_VERSION}", "colorama")
    folder.trim_qt(_QT)
    remove(matching(folder.packages / "shiboken6", _UNUSED_RUNTIMES))
    folder.describe(_FILES / "usage.txt")
    with _runner(scratch) as runner:
        python = [*runner, str(folder.runtime / "python.exe")]
        folder.compile(python)
        run(*python, _FILES / "artwork.py", cwd=scratch)
    _add_programs(folder, scratch)
    return _compress(folder, scratch)


def _require_tools() -> None:
    if os.name != "nt" and system.package_manager() == "apt":
        require_packages(["nsis", "wine", "wine64"])
    tools = ["makensis", "micromamba", *([] if os.name == "nt" else ["wine", "wineserver"])]
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"This needs {' and '.join(missing)} on the PATH. See docs/downloads.md.")


@contextmanager
def _runner(scratch: Path) -> Iterator[list[str]]:
    """What goes before a command for Windows. Wine gets a prefix of its own, and no display."""
    if os.name == "nt":
        yield []
        return
    overrides = "WINEDLLOVERRIDES=ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,wbemprox="
    settings = [f"WINEPREFIX={scratch / 'wine'}", "WINEARCH=win64", "WINEDEBUG=-all", overrides]
    env = ["env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", *settings]
    try:
        run(*env, "wine", "winecfg", "-v", "win10")
        yield [*env, "wine"]
    finally:
        subprocess.call([*env, "wineserver", "--kill"])


def _copy_python(folder: Folder, conda: Path) -> None:
    say("Fetching Python for Windows")
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    run("micromamba", "create", "--quiet", "--yes", "--prefix", conda, *source, f"python={_PYTHON}")
    for record in conda.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if patterns := _FROM_CONDA.get(package["name"]):
            for file in matching(conda, patterns):
                shutil.copy(file, folder.runtime)
            if package["name"] != "libsqlite":  # It is in the public domain, and has no text.
                texts = Path(package["extracted_package_dir"], "info/licenses")
                shutil.copytree(texts, folder.licences / f"{package['name']}-{package['version']}")
    remove(matching(folder.runtime, _UNUSED_EXTENSIONS))
    shutil.copytree(conda / "Lib", folder.library)
    folder.isolate(_STEM, ".")


def _add_programs(folder: Folder, scratch: Path) -> None:
    """Zig is a C compiler that pip can install, and that builds for Windows on any system."""
    say("Building the two programs")
    pip_install(scratch, "ziglang~=0.15.2")
    fill_in(_FILES / "launcher.rc", scratch / "launcher.rc", numbers=VERSION.replace(".", ","))
    shutil.copy(_FILES / "launcher.manifest", scratch)
    zig = partial(run, PYTHON, "-m", "ziglang", cwd=scratch)
    zig("rc", "launcher.rc")
    cc = partial(zig, "cc", "-target", "x86_64-windows-gnu", "-Os", "-s")
    for command, (module, helper, kind) in _COMMANDS.items():
        source = scratch / "launcher.c"
        fill_in(_FILES / source.name, source, module=module, helper=helper, dll=_STEM)
        cc("-c", source, "-o", "launcher.o")
        # With no C library of its own, the program leaves the choice of that to Python.
        flags = ["-nostdlib", "-Wl,--entry,start", f"-Wl,--subsystem,{kind}"]
        inputs = ["launcher.o", "launcher.res", "-lkernel32"]
        cc(*flags, *inputs, "-o", folder.path / f"{command}.exe")


def _compress(folder: Folder, scratch: Path) -> list[Path]:
    say("Compressing, which takes a few minutes")
    stem = scratch / f"{NAME}-{VERSION}-windows-x64"
    archive = Path(shutil.make_archive(str(stem), "zip", scratch, folder.path.name))
    installer = Path(f"{stem}-setup.exe")
    shutil.copy(_FILES / "installer.nsi", scratch)
    names = [f"-DNAME={NAME}", f"-DVERSION={VERSION}", f"-DINSTALLER={installer.name}"]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *names, "installer.nsi", cwd=scratch)
    return [installer, archive]
