"""The editor of a unit's design. It takes the side of a job's page while `customise` names the unit."""

from generator.web.designer.routes import routes

__all__ = ["routes"]
