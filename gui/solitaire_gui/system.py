"""What a Linux machine lacks for a window, found before Qt would abort the process over it.

The set-up scripts use this before anything is installed, so it needs only the standard library.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Callable, Iterable

_PATIENCE = 5  # Seconds for a display to answer. It may be at the far end of an SSH tunnel.

# The libraries that PySide6 does not bring along, each with its package on Debian and on Arch.
_FOR_QT = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_FOR_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
        "libxcb.so.1": ("libxcb1", "libxcb"),
        "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
        "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
        "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
        "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
        "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
        "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
        "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
        "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
        "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
        "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
        "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
        "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
        "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
        "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    },
    "wayland": {
        "libwayland-client.so.0": ("libwayland-client0", "wayland"),
        "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    },
}
_PACKAGES = _FOR_QT | _FOR_PLATFORM["xcb"] | _FOR_PLATFORM["wayland"]

_FAMILIES = {"debian": "apt", "ubuntu": "apt", "fedora": "dnf", "rhel": "dnf"}
_FAMILIES |= {"arch": "pacman", "suse": "zypper", "opensuse": "zypper"}

_WITHOUT_DISPLAY = (
    "Start solitaire from a desktop, or log in with `ssh -X`. solitaire-cli needs no display."
)


def startup_problem() -> str | None:
    """Why no window could open and what to do about it, or None. Call it before importing Qt."""
    if sys.platform != "linux":
        return None
    problems = []
    for platform in _platforms():
        if (problem := _platform_problem(platform)) is None:
            return None
        problems.append(problem)
    return "\n".join(problems) or f"There is no display to open a window on. {_WITHOUT_DISPLAY}"


def import_problem(error: ImportError, has_pip: bool = True) -> str:
    """What to do when importing Qt has failed."""
    if has_pip and isinstance(error, ModuleNotFoundError):
        command = _shown([sys.executable, "-m", "pip", "install", "PySide6-Essentials"])
        return f"Qt is not installed ({error}). Install it with:\n    {command}"
    if missing := missing_libraries():
        return library_advice(missing)
    return f"Qt could not be loaded: {error}"


def missing_libraries(platforms: Iterable[str] | None = None) -> list[str]:
    """The absent libraries that Qt needs on these platforms; by default, on the one it prefers."""
    if sys.platform != "linux":
        return []
    needed = list(_FOR_QT)
    for platform in _platforms()[:1] if platforms is None else platforms:
        needed += _FOR_PLATFORM.get(platform, ())
    return [library for library in needed if not _loads(library)]


def library_advice(libraries: list[str]) -> str:
    """Name the missing libraries and the command that installs them."""
    lack = f"Qt needs system libraries that are missing: {', '.join(libraries)}."
    if commands := install_commands(library_packages(libraries)):
        return f"{lack}\nInstall them with:\n    {as_root(commands)}"
    return f"{lack}\nInstall them with your distribution's package manager."


def library_packages(libraries: Iterable[str]) -> list[str]:
    """What this distribution's package manager calls the libraries."""
    manager = package_manager()
    if manager in ("dnf", "zypper"):
        return [f"{library}()(64bit)" for library in libraries]
    return list(dict.fromkeys(_PACKAGES[library][manager == "pacman"] for library in libraries))


def package_manager() -> str | None:
    """One of apt, dnf, pacman and zypper, or None on any other system."""
    import platform

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return None
    names = [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_FAMILIES[name] for name in names if name in _FAMILIES), None)


def install_commands(packages: list[str]) -> list[list[str]]:
    """The commands that install packages when root runs them. None at all on an unknown system."""
    return {
        "apt": [["apt-get", "update"], ["apt-get", "install", "-y", *packages]],
        "dnf": [["dnf", "install", "-y", *packages]],
        "pacman": [["pacman", "-S", "--needed", "--noconfirm", *packages]],
        "zypper": [["zypper", "--non-interactive", "install", *packages]],
    }.get(package_manager() or "", [])


def as_root(commands: list[list[str]]) -> str:
    """The commands as one line for this user to paste into a shell."""
    sudo = ["sudo"] if os.geteuid() else []
    return " && ".join(_shown(sudo + command) for command in commands)


def _shown(command: list[str]) -> str:
    import shlex

    return shlex.join(command)


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
        return ["wayland" if name.startswith("wayland") else name for name in names]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return ["wayland"] * bool(wayland) + ["xcb"] * bool(os.environ.get("DISPLAY"))


def _platform_problem(platform: str) -> str | None:
    if platform not in _FOR_PLATFORM:
        return _unknown_platform(platform)
    # A failed import reports what Qt itself lacks, so a healthy start need not load all that.
    if not all(map(_loads, _FOR_PLATFORM[platform])):
        return library_advice(missing_libraries([platform]))
    if platform == "wayland":
        name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        if "WAYLAND_SOCKET" in os.environ or _in_time(lambda: _wayland_answers(name)):
            return None
        return f"The Wayland display {name} does not answer. {_WITHOUT_DISPLAY}"
    if not (name := os.environ.get("DISPLAY", "")):
        return f"QT_QPA_PLATFORM asks for an X display, but DISPLAY is not set. {_WITHOUT_DISPLAY}"
    if _in_time(lambda: _x_answers(name)):
        return None
    return f"The display {name} does not answer, or does not let you in. {_WITHOUT_DISPLAY}"


def _unknown_platform(platform: str) -> str | None:
    from importlib.util import find_spec
    from pathlib import Path

    spec = find_spec("PySide6")
    if not spec or not spec.origin or any("PLUGIN_PATH" in name for name in os.environ):
        return None
    plugins = Path(spec.origin).parent.glob("Qt/plugins/platforms/libq*.so")
    known = sorted(plugin.stem.removeprefix("libq") for plugin in plugins)
    if not known or platform in known:
        return None
    return f"Qt has no platform {platform!r}. Unset QT_QPA_PLATFORM, or use: {', '.join(known)}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _in_time(answers: Callable[[], bool]) -> bool:
    results: list[bool] = []
    thread = threading.Thread(target=lambda: results.append(answers()), daemon=True)
    thread.start()
    thread.join(_PATIENCE)
    return any(results)


def _x_answers(name: str) -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server resets when its last client goes, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(name), None))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers(name: str) -> bool:
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    display = ctypes.c_void_p(wayland.wl_display_connect(os.fsencode(name)))
    if not display:
        return False
    answered: bool = wayland.wl_display_roundtrip(display) >= 0
    wayland.wl_display_disconnect(display)
    return answered
