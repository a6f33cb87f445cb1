"""Writes each wrapper's constants and raw declarations from killer.h, or checks them."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import cpp
import csharp
import go
import java
import js
import python
from families import loose_constants
from header import ROOT, Header, read_header
from wrapper import BANNER, Wrapper

WRAPPERS = {each.WRAPPER.language: each.WRAPPER for each in (cpp, go, java, csharp, js, python)}

# A wrapper may leave these out. It calls killer_add_cage_with and killer_read, which do more, and
# every failure has a message that says more than killer_status_text.
OPTIONAL_FUNCTIONS = ("add_cage", "parse", "status_text")


def sources(wrapper: Wrapper) -> dict[Path, str]:
    paths = (path for pattern in wrapper.sources for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in paths}


def is_generated(text: str) -> bool:
    return BANNER in text.partition("\n\n")[0]


def write(wrapper: Wrapper, header: Header) -> None:
    wanted = wrapper.generate(header)
    for path, text in sources(wrapper).items():
        if is_generated(text) and path not in wanted:
            (ROOT / path).unlink()
    for path, text in wanted.items():
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_text(text, encoding="utf-8", newline="\n")


def stale(wrapper: Wrapper, header: Header) -> Iterator[str]:
    wanted, found = wrapper.generate(header), sources(wrapper)
    for path in sorted({*wanted, *(path for path in found if is_generated(found[path]))}):
        if wanted.get(path) != found.get(path):
            yield f"{path} is stale: run `make wrappers`"


def unwrapped(wrapper: Wrapper, header: Header) -> Iterator[str]:
    by_hand = "\n".join(text for text in sources(wrapper).values() if not is_generated(text))
    code = re.sub(r"(?m)^\s*(//|/?\*[ *]).*", "", by_hand)
    optional = OPTIONAL_FUNCTIONS + wrapper.omitted
    functions = (each for each in header.functions if each.name not in optional)
    names = [
        *map(wrapper.function_name, functions),
        *map(wrapper.constant_name, loose_constants(header)),
    ]
    for name in names:
        if not re.search(rf"\b{re.escape(name)}\b", code):
            yield f"the {wrapper.language} wrapper does not use {name}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if stale or not all wrapped")
    parser.add_argument("--only", choices=WRAPPERS, help="one language")
    options = parser.parse_args()
    header = read_header()
    faults: list[str] = []
    for wrapper in [WRAPPERS[options.only]] if options.only else WRAPPERS.values():
        if options.check:
            faults += [*stale(wrapper, header), *unwrapped(wrapper, header)]
        else:
            write(wrapper, header)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
