"""Plain data as YAML text, laid out as a person would."""

from typing import Any

import yaml

# A mapping or a list of plain values stays on one line up to about this many characters.
ONE_LINE = 90


def to_yaml(data: Any) -> str:
    """Write lists, mappings, text and numbers."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


class _Dumper(yaml.SafeDumper):
    """Writes no aliases, indents lists, and keeps short collections on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, str):
            return self._represent_text(data)
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            values = data.values() if isinstance(data, dict) else data
            flat = not any(isinstance(value, dict | list) for value in values)
            node.flow_style = flat and len(str(data)) <= ONE_LINE
        return node

    def _represent_text(self, text: str) -> yaml.ScalarNode:
        """Make a text's node. Our reader keeps every value as text, so a figure needs no quotes."""
        tag = "int" if text.isascii() and text.isdigit() and str(int(text[:18])) == text else "str"
        style = "|" if "\n" in text else None
        # Unicode's other line breaks survive only between double quotes.
        if set(text) & set("\x85\u2028\u2029"):
            style = '"'
        return self.represent_scalar(f"tag:yaml.org,2002:{tag}", text, style)
