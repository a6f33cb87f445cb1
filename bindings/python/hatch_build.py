"""Puts the library and the command in the wheel, and tags it for this platform."""

import json
import os
import shutil
import subprocess
import sys
from ctypes import CDLL
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

WINDOWS = sys.platform == "win32"
LIBRARY = {"darwin": "libkiller.dylib", "win32": "killer.dll"}.get(sys.platform, "libkiller.so")
COMMAND = "killer.exe" if WINDOWS else "killer"


def build_with_cargo(root: str) -> tuple[Path, Path]:
    if not shutil.which("cargo"):
        sys.exit(
            "killer-sudoku is built with Rust, and cargo is not on PATH: see https://rustup.rs"
        )
    build = ["cargo", "build", "--locked", "--release", "--message-format=json-render-diagnostics"]
    messages = map(json.loads, subprocess.check_output(build, cwd=root).splitlines())
    built = {Path(file).name: Path(file) for it in messages for file in it.get("filenames", [])}
    return built[LIBRARY], built[COMMAND]


def installed_in(prefix: Path) -> tuple[Path, Path]:
    return prefix / ("bin" if WINDOWS else "lib") / LIBRARY, prefix / "bin" / COMMAND


def platform_tag() -> str:
    """Nothing here checks the promises of manylinux or musllinux, so neither is claimed."""
    return next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))


class NativeFiles(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # `make wheel` names the build that the other packages are made from.
        prefix = os.environ.get("KILLER_PREFIX")
        library, command = installed_in(Path(prefix)) if prefix else build_with_cargo(self.root)
        # The tag is this Python's, so fail now if Rust built for another processor.
        CDLL(str(library))
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")
        build_data["shared_scripts"][str(command)] = COMMAND
        if version == "editable":
            shutil.copy(library, Path(__file__).with_name("killer_sudoku"))
        else:
            build_data["force_include"][str(library)] = f"killer_sudoku/{LIBRARY}"
