"""Making a pack's reference sheets on another core, while this one lays out the cards."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.pipeline.references import References
from generator.pipeline.workers import forks_repay
from generator.render.reference import import_weasyprint

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


@dataclass
class ReferenceHelper:
    """The main process's side of the helper. Without a connection there is none, and it makes nothing."""

    connection: "Connection | None" = None
    _expected: list[str] | None = None

    def expect(self, rulesets: list[str]) -> None:
        """Have it start on the sheets of these rulesets."""
        if self.connection and rulesets:
            self._expected = rulesets
            with suppress(OSError):
                self.connection.send(rulesets)

    def pdf_of(self, rulesets: list[str]) -> bytes | None:
        """Wait for its PDF. None if it was to make other sheets, or has failed."""
        if self.connection and rulesets == self._expected:
            with suppress(EOFError, OSError):
                return self.connection.recv_bytes()
        return None


@contextmanager
def reference_helper(references: References, is_wanted: bool) -> Iterator[ReferenceHelper]:
    """Start the helper, if there is a core for it. It loads WeasyPrint while the rosters are read."""
    if not (is_wanted and forks_repay(items=2, share=1)):
        yield ReferenceHelper()
        return
    from generator.pipeline.pool import forked_helper

    def work(connection: "Connection") -> None:
        import_weasyprint()
        connection.send_bytes(references.pdf(connection.recv()))

    with forked_helper(work) as connection:
        yield ReferenceHelper(connection)
