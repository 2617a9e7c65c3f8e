"""Looks into a run record."""


def checks(record):
    return [
        check for scenario in record["scenarios"] for step in scenario["steps"] for check in step["checks"]
    ]


def leads(record):
    """The scenario that leads each divergence."""
    return [record["scenarios"][place] for place in record["divergences"]]


def having(record, status):
    return [scenario for scenario in record["scenarios"] if scenario["status"] == status]
