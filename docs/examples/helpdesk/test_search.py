import csv
from pathlib import Path

import pytest
from pytest_bdd import scenarios

scenarios("search.feature")

ARTICLES = list(csv.DictReader(Path(__file__).with_name("articles.csv").read_text("utf-8").splitlines()))


def search_titles(text: str, k: int) -> dict[str, float]:
    """Stands in for your own engine: a score for each article."""
    return {each["id"]: len(set(text.split()) & set(each["title"].lower().split())) for each in ARTICLES}


@pytest.fixture
def gomme_options() -> dict[str, object]:
    return {"searches": {"titles": search_titles}}
