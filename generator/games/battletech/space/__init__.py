"""The Override space playtest rules. They build on `override`, and take stores from `at2_missiles`."""
