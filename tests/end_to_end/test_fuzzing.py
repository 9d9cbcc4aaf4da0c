import random

import pytest

from tests.support import fuzzing

# Every format and every kind of YAML file; the samples are left to the long run.
NAMES = [name for name in fuzzing.SEEDS if not name.startswith("sample-")]


@pytest.mark.parametrize("name", NAMES)
def test_a_mutated_file_gives_cards_or_our_own_error(name):
    chance = random.Random(name)
    for _ in range(6):
        pack = fuzzing.run(name, fuzzing.mutated(name, chance), chance)
        assert pack.units or pack.job.report.problems
        assert all(problem.cause and problem.remedy for problem in pack.job.report.problems)
