"""The .deb and the tarball, built on Debian around a copy of Debian's own Python."""

import os
import platform
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

from bootstrap import require_packages, say, system

from downloads.folder import HERE, NAME, VERSION, Folder, fill_in, matching, remove, run

_FILES = HERE / "linux_files"
_TOOLS = ["binutils", "dpkg-dev", "gcc", "libc6-dev", "patchelf", "python3", "xz-utils"]
_COMMANDS = {"solitaire": "solitaire_gui", "solitaire-cli": "solitaire_core.cli"}
# readline is under the GPL. The rest are obsolete or for tests, and would each need a library.
_UNUSED_EXTENSIONS = "readline.* _crypt.* _dbm.* nis.* ossaudiodev.* _*test* _xx* xx*"
_QT = """
    Qt/lib/libicu* Qt/lib/libQt6Core.* Qt/lib/libQt6DBus.* Qt/lib/libQt6Gui.* Qt/lib/libQt6Svg.*
    Qt/lib/libQt6WaylandClient.* Qt/lib/libQt6Widgets.* Qt/lib/libQt6XcbQpa.*
    Qt/plugins/platforms/libqoffscreen.so Qt/plugins/platforms/libqwayland.so
    Qt/plugins/platforms/libqxcb.so Qt/plugins/platformthemes/*
    Qt/plugins/platforminputcontexts/libcompose* Qt/plugins/platforminputcontexts/libibus*
    Qt/plugins/wayland-decoration-client/* Qt/plugins/wayland-shell-integration/libxdg-shell.so
    Qt/plugins/iconengines/* Qt/plugins/imageformats/libqjpeg.so Qt/plugins/imageformats/libqsvg.so
"""
# Qt loads this only on a desktop that has GTK, so the package need not depend on that.
_OPTIONAL = "libqgtk3.so"
_WRITE_ENTRY = """
import pathlib, sys
from solitaire_gui.menu_entry import write_entry
with write_entry(pathlib.Path(sys.argv[1]), "solitaire").open("a") as entry:
    entry.write("MimeType=application/x-solitaire-game+json;\\n")
"""


def build(scratch: Path) -> list[Path]:
    """Both downloads, made in an empty folder."""
    if system.package_manager() != "apt" or platform.machine() != "x86_64":
        sys.exit("The Linux downloads are built on Debian 12 or a later relative, on x86-64.")
    require_packages(_TOOLS + system.library_packages(system.missing_libraries(["xcb", "wayland"])))
    root = scratch / "root"
    folder = Folder(root / "usr/lib" / NAME)
    _fill(folder)
    _add_system_files(root / "usr", folder)
    _add_control(root, scratch)
    run("chmod", "-R", "u+w,go=u-w", root)
    return _compress(root, folder, scratch)


def _fill(folder: Folder) -> None:
    version = _copy_python(folder)
    folder.install("--python-version", version, "PySide6-Essentials~=6.12.1")
    folder.trim_qt(_QT)
    _replace_gfortran(folder.packages / "numpy.libs")
    run("strip", *matching(folder.packages, "llvmlite/**/*.so numba/**/*.so"))
    folder.describe(_FILES / "usage.txt")
    folder.compile([folder.runtime / "python3"])
    for command, module in _COMMANDS.items():
        fill_in(_FILES / "launcher.sh", folder.path / command, module=module)
        (folder.path / command).chmod(0o755)


def _copy_python(folder: Folder) -> str:
    """Returns its version, such as "3.11"."""
    python = Path("/usr/bin/python3").resolve()
    library = Path("/usr/lib", python.name)
    shutil.copy(python, folder.runtime / "python3")
    listed = run(
        "dpkg-query", "--listfiles", f"lib{python.name}-minimal", f"lib{python.name}-stdlib"
    )
    for file in map(Path, listed.splitlines()):
        if file.is_relative_to(library) and file.is_file():
            (copy := folder.library / file.relative_to(library)).parent.mkdir(
                parents=True, exist_ok=True
            )
            shutil.copy(file, copy)
    remove(matching(folder.library / "lib-dynload", _UNUSED_EXTENSIONS))
    folder.isolate("python3", "library/lib-dynload")
    (licences := folder.licences / python.name).mkdir(parents=True)
    shutil.copy(f"/usr/share/doc/{python.name}-minimal/copyright", licences)
    return python.name.removeprefix("python")


def _replace_gfortran(libraries: Path) -> None:
    """NumPy's OpenBLAS links to libgfortran, which is under the GPL, for four small functions."""
    [openblas], [gfortran] = libraries.glob("*openblas*"), libraries.glob("libgfortran*")
    ours = libraries / "libopenblas_support.so"
    flags = ["-shared", "-fPIC", "-O2", f"-Wl,--version-script={_FILES / 'openblas_support.map'}"]
    run("gcc", *flags, "-o", ours, _FILES / "openblas_support.c", "-lm")
    run("patchelf", "--replace-needed", gfortran.name, ours.name, openblas)
    remove([gfortran, *libraries.glob("libquadmath*")])


def _add_system_files(usr: Path, folder: Folder) -> None:
    share = usr / "share"
    run(folder.runtime / "python3", "-Werror", "-c", _WRITE_ENTRY, share)
    fill_in(_FILES / "mime.xml", share / f"mime/packages/{NAME}.xml")
    metainfo = share / "metainfo/games.solitaire_framework.solitaire.metainfo.xml"
    fill_in(_FILES / "metainfo.xml", metainfo, date=date.today().isoformat())
    (doc := share / "doc" / NAME).mkdir(parents=True)
    shutil.copy(folder.licences / f"{NAME}-{VERSION}/LICENSE", doc / "copyright")
    (usr / "bin").mkdir()
    links = {usr / "bin" / command: folder.path / command for command in _COMMANDS}
    links |= {doc / name: folder.path / name for name in ("README.txt", "licences")}
    for link, target in links.items():
        link.symlink_to(os.path.relpath(target, link.parent))


def _add_control(root: Path, scratch: Path) -> None:
    kibibytes = run("du", "--summarize", "--apparent-size", "-k", root).split()[0]
    (root / "DEBIAN").mkdir()  # By this, dpkg-shlibdeps tells our libraries from the system's.
    depends = _dependencies(root / "usr/lib" / NAME / "runtime", scratch)
    fill_in(_FILES / "control", root / "DEBIAN/control", size=kibibytes, depends=depends)


def _dependencies(runtime: Path, scratch: Path) -> str:
    """The packages that the binaries link to. This fails if trimming took a library of theirs."""
    binaries = [runtime / "python3", *matching(runtime, "**/*.so **/*.so.*")]
    needed = [each for each in binaries if each.name != _OPTIONAL]
    (scratch / "debian").mkdir()
    (scratch / "debian/control").touch()  # It expects to be in a source package.
    flags = ["-O", "--ignore-missing-info", "--warnings=0"]
    return run("dpkg-shlibdeps", *flags, *needed, cwd=scratch).strip().partition("=")[2]


def _compress(root: Path, folder: Folder, scratch: Path) -> list[Path]:
    say("Compressing, which takes a few minutes")
    deb = scratch / f"{NAME}_{VERSION}_amd64.deb"
    tarball = scratch / f"{NAME}-{VERSION}-linux-x86_64.tar.xz"
    tar = ["tar", "--sort=name", "--owner=0", "--group=0", "--numeric-owner"]
    with ThreadPoolExecutor() as threads:
        jobs = [
            threads.submit(run, "dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb),
            threads.submit(run, *tar, "-cJf", tarball, "-C", folder.path.parent, NAME),
        ]
    for job in jobs:
        job.result()
    return [deb, tarball]
