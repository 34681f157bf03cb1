"""Reads versioned JSON into dataclasses, and says what is wrong with a file that does not fit."""

import dataclasses
import json
import typing
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar

from graze_tools.files import replace_file

VERSION = 1

Record = TypeVar("Record")


class Unreadable(Exception):
    """A stored file is missing, damaged or from a later graze."""


def check_version(members: Any) -> None:
    version = members.get("version") if isinstance(members, dict) else None
    if not isinstance(version, int):
        raise ValueError("it has no format version")
    if version > VERSION:
        raise ValueError(f"its format is version {version}, and this graze reads up to {VERSION}")


def read(kind: type[Record], path: Path) -> Record:
    try:
        members = json.loads(path.read_bytes())
        check_version(members)
        return typing.cast(Record, _convert(kind, members, "the file"))
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{path}: {error}") from error


def text_of(record: Any, **derived: object) -> str:
    members: dict[str, object] = {"version": VERSION, **derived, **dataclasses.asdict(record)}
    return json.dumps(members, indent=1) + "\n"


def write(path: Path, record: Any) -> None:
    replace_file(path, text_of(record))


def _convert(kind: Any, value: Any, name: str) -> Any:
    form, parts = typing.get_origin(kind) or kind, typing.get_args(kind)
    if isinstance(kind, UnionType):
        return None if value is None else _convert(parts[0], value, name)
    if form is list and isinstance(value, list):
        return [_convert(parts[0], item, name) for item in value]
    if form is dict and isinstance(value, dict):
        return {key: _convert(parts[1], item, f'"{key}"') for key, item in value.items()}
    if dataclasses.is_dataclass(form) and isinstance(value, dict):
        return _convert_members(form, value, name)
    if isinstance(value, (int, float) if form is float else form):
        return value
    raise ValueError(f"{name} has the wrong form")


def _convert_members(kind: Any, value: dict[str, Any], name: str) -> Any:
    """Unknown members are passed over, so that a format can grow without a new version."""
    kinds = typing.get_type_hints(kind)
    members = {key: _convert(kinds[key], value[key], f'"{key}"') for key in kinds if key in value}
    try:
        return kind(**members)
    except TypeError as error:
        raise ValueError(f"{name} lacks a member") from error
