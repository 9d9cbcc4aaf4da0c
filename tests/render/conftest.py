import pytest

from generator.render.layout import Layout


@pytest.fixture
def print_template(tmp_path):
    def cards(template, **scope):
        (tmp_path / "own.yaml").write_text(template)
        return Layout(tmp_path).cards("own.yaml", scope)

    return cards
