"""The editor of a unit's design. It takes the side of a job's page while `customise` names the unit.

`editor.py` gives what the page shows of an entry, and `actions.py` turns a request into a changed entry.
Their addresses are in `web/routes/designer.py`.
"""
