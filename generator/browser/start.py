"""The first module that the worker imports. It readies Python before anything else is imported."""

import gc
from typing import Any

from generator.browser import needs, stand_ins


def start(address: str, look: str, placeholders: Any) -> object:
    """Make the `Site`. `placeholders` is JavaScript's list of the files of each bundle that comes later."""
    # Starting makes little garbage, and looking for it takes a tenth of the time.
    gc.disable()
    stand_ins.install()
    needs.watch_placeholders(placeholders.to_py())
    from generator.browser.app import Site

    return Site(address, look)
