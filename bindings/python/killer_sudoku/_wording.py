"""The part of a puzzle that chooses the words of its hints, violations, conflicts and repairs."""

import re
from ctypes import byref

from . import _native as C
from . import _reports as reports
from ._convert import text_of
from ._errors import KillerError, ParseError
from ._rules import Rules
from ._values import Lesson


class Worded(Rules):
    __slots__ = ()

    @property
    def language(self) -> str:
        """A tag such as "zh-Hans". It is "en" at first, and under a translation."""
        return self._choices.language

    @language.setter
    def language(self, tag: str) -> None:
        name = text_of(tag, "the language")
        self._choose(lambda handle: C.set_language(handle, *name), language=tag, translation=None)

    def set_translation(self, text: str | bytes) -> None:
        """Takes the words from the text of a gettext file. What it lacks is said in English."""
        file = text_of(text, "the translation")
        try:
            self._choose(
                lambda handle: C.set_translation(handle, *file), language="en", translation=text
            )
        except KillerError as error:
            if place := re.match(r"line (\d+):", str(error)):
                raise ParseError(str(error), line=int(place[1])) from None
            raise

    def techniques(self) -> tuple[Lesson, ...]:
        """Names and explains every technique, the easiest first, and then the kinds of mistake."""
        report = reports.new_report()
        self._handle.call(C.techniques, byref(report))
        return tuple(map(reports.lesson, reports.entries_of(report)))
