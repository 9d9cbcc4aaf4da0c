import pytest

from generator.pipeline.report import DEBUG


@pytest.fixture(autouse=True)
def own_faults_are_raised(monkeypatch):
    """Otherwise a bug would pass for the exit code 1 that a test expects."""
    monkeypatch.setenv(DEBUG, "1")
