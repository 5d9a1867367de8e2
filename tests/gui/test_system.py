"""The displays here are sockets of the test's own, which speak just enough of each protocol."""

import ctypes
import os
import platform
import socket
import struct
import sys
import threading

import pytest

from solitaire_gui import system

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs these checks")


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    """Debian, with no display and an ordinary user."""
    for name in list(os.environ):
        if name.startswith(("QT_", "WAYLAND_")) or name in ("DISPLAY", "XDG_SESSION_TYPE"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "debian"})
    monkeypatch.setattr(os, "geteuid", lambda: 1000)


@pytest.fixture
def x_socket(monkeypatch):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DISPLAY", f"127.0.0.1:{server.getsockname()[1] - 6000}")
        yield server


@pytest.fixture
def x_display(x_socket):
    accepted = struct.pack("=BxHHH32x", 1, 11, 0, 8)
    serve(x_socket, accepted)


@pytest.fixture
def wayland_socket(monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-7")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(folder / "wayland-7"))
        yield server


@pytest.fixture
def remove(monkeypatch):
    def remove(*libraries):
        load = ctypes.CDLL
        monkeypatch.setattr(
            ctypes, "CDLL", lambda name: load(f"absent-{name}" if name in libraries else name)
        )

    return remove


def serve(server, reply):
    def answer():
        with server.accept()[0] as client:
            client.recv(4096)
            client.sendall(reply)
            client.recv(1)

    server.listen()
    threading.Thread(target=answer, daemon=True).start()


def test_no_display():
    assert "There is no display" in system.startup_problem()


@pytest.mark.parametrize("chosen", ["offscreen", "minimal:enable_fonts", "xcb;offscreen"])
def test_a_platform_that_needs_no_display(monkeypatch, chosen):
    monkeypatch.setenv("QT_QPA_PLATFORM", chosen)
    assert system.startup_problem() is None


@pytest.mark.parametrize(
    ("chosen", "words"), [("xcb", "DISPLAY is not set"), ("ofscreen", "no platform 'ofscreen'")]
)
def test_a_platform_that_cannot_work(monkeypatch, chosen, words):
    monkeypatch.setenv("QT_QPA_PLATFORM", chosen)
    assert words in system.startup_problem()


def test_an_x_display_that_answers(x_display):
    assert system.startup_problem() is None


def test_an_x_display_that_refuses(x_socket):
    assert f"The display {os.environ['DISPLAY']} does not answer" in system.startup_problem()


def test_an_x_display_that_hangs(x_socket, monkeypatch):
    monkeypatch.setattr(system, "_PATIENCE", 0.1)
    x_socket.listen()
    assert "does not answer" in system.startup_problem()


def test_wayland_needs_none_of_the_x_libraries(wayland_socket, remove):
    remove("libxcb-cursor.so.0")
    serve(wayland_socket, struct.pack("=III", 2, 12 << 16, 0))
    assert system.startup_problem() is None


def test_a_wayland_display_that_refuses(wayland_socket):
    assert "The Wayland display wayland-7 does not answer" in system.startup_problem()


def test_x_stands_in_for_wayland_unless_wayland_is_chosen(wayland_socket, x_display, monkeypatch):
    assert system.startup_problem() is None
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    assert "wayland-7" in system.startup_problem()


@pytest.mark.parametrize(
    ("release", "command"),
    [
        ({"ID": "debian"}, "sudo apt-get update && sudo apt-get install -y libegl1 libxcb-cursor0"),
        ({"ID": "pop", "ID_LIKE": "ubuntu"}, "apt-get install -y libegl1 libxcb-cursor0"),
        ({"ID": "fedora"}, "dnf install -y 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        ({"ID": "arch"}, "sudo pacman -S --needed --noconfirm libglvnd xcb-util-cursor"),
        ({"ID": "opensuse-leap", "ID_LIKE": "suse"}, "install 'libEGL.so.1()(64bit)'"),
        ({"ID": "nixos"}, "libEGL.so.1, libxcb-cursor.so.0.\nInstall them with your"),
    ],
)
def test_one_command_installs_all_that_is_missing(x_socket, remove, monkeypatch, release, command):
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    remove("libEGL.so.1", "libxcb-cursor.so.0")
    assert command in system.startup_problem()


def test_a_failed_import_names_the_package_and_root_needs_no_sudo(remove, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    remove("libEGL.so.1")
    advice = system.import_problem(ImportError("libEGL.so.1: cannot open shared object file"))
    assert advice.endswith("\n    apt-get update && apt-get install -y libegl1")


def test_other_failed_imports():
    assert "pip install PySide6-Essentials" in system.import_problem(ModuleNotFoundError("PySide6"))
    assert "undefined symbol" in system.import_problem(ImportError("undefined symbol"))
