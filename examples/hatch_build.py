"""Compiles the translations whenever the package is built or installed."""

from babel.messages.frontend import CommandLineInterface
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        CommandLineInterface().run(["pybabel", "compile", "-d", "solitaire_examples/locale"])
