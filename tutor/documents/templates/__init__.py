"""The templates of documents."""

from importlib.resources import files


def template(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")
