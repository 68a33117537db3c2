"""Checks of outgoing requests against the platforms' machine-readable API descriptions."""

import json
import os
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

FOLDER = Path(os.environ.get("JNAME_REFERENCE") or Path(__file__).parents[3] / "shared") / "specs"
_FILES = ("discord/openapi.json", "telegram/api.json")
_SCALARS = {"Integer": int, "String": str, "Boolean": bool, "Float": float, "InputFile": bytes}


def available():
    return all((FOLDER / name).is_file() for name in _FILES)


def require():
    """Skip the calling test without the specs, or fail it in CI."""
    if not available():
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(
            f"No request is checked against the platforms' APIs: {FOLDER} lacks "
            f"{' or '.join(_FILES)}. See JNAME_REFERENCE in CONTRIBUTING.md"
        )


@cache
def _spec(name):
    return json.loads((FOLDER / name).read_bytes())


@cache
def _discord_validator(method, route):
    spec = _spec("discord/openapi.json")
    schema = spec["paths"][route][method]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": spec["components"]})


def discord_errors(method, route, body):
    error = best_match(_discord_validator(method.lower(), route).iter_errors(body))
    return [f"{method} {route}: {error.json_path}: {error.message}"] if error else []


def telegram_errors(method, parameters):
    described = _spec("telegram/api.json")["methods"].get(method)
    return _field_errors(method, described, parameters) if described else [f"no method {method}"]


def _field_errors(where, described, values):
    fields = {field["name"]: field for field in described.get("fields", [])}
    errors = [f"{where}: unknown {name}" for name in values.keys() - fields.keys()]
    for name, field in fields.items():
        if name not in values:
            errors += [f"{where}: {name} is missing"] * field["required"]
        elif not any(_is_a(values[name], kind) for kind in field["types"]):
            errors.append(f"{where}: {name} is not {' or '.join(field['types'])}: {values[name]}")
    return errors


def _is_a(value, kind):
    if kind.startswith("Array of "):
        inner = kind.removeprefix("Array of ")
        return isinstance(value, list) and all(_is_a(item, inner) for item in value)
    if kind in _SCALARS:
        return isinstance(value, _SCALARS[kind])
    described = _spec("telegram/api.json")["types"][kind]
    if subtypes := described.get("subtypes"):
        return any(_is_a(value, subtype) for subtype in subtypes)
    return isinstance(value, dict) and not _field_errors(kind, described, value)
