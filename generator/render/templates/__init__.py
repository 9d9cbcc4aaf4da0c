"""Reads template files, and compiles their options into functions of a scope, within limits.

Start at `files`, which gives the `options` of a YAML file. An option's `expressions` run in the `sandbox`,
and pay for their work from the `allowance`. `faults` tells our own faults from a template's mistakes.
"""
