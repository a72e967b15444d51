"""Writes the JSON Schemas in schemas/ from the models: python tools/schemas.py

They describe the tidy spelling of a file, for editors and other programs. The app itself also
takes other letter case, German words for yes and no, and points with a thousands mark.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from battle_assistant.battle.model import SIDES
from battle_assistant.exchange.gm_files.battle_files import Envelope
from battle_assistant.exchange.gm_files.campaign_files import NOT_SHARED, CampaignHeading
from battle_assistant.exchange.gm_files.roster import ALLY, CARRIED, OWNED
from battle_assistant.exchange.results import Result
from battle_assistant.rulebooks.campaigns import seasons_of
from battle_assistant.rulebooks.house import SEASON_TABLES
from battle_assistant.systems import DEFAULT_SYSTEM, SYSTEM_IDS, load_system
from battle_assistant.systems.mighty_realms.pack.upgrade_flags import FLAGS, FlaggedUpgrade

FOLDER = Path(__file__).parent.parent / "schemas"
Schema = dict[str, Any]
TEXT = {"type": "string"}
REMOVE = {"enum": ["remove", "entfernen"]}
_MAY_BE_A_NAME = (".UpgradePurchase", ".TerritoryStep", ".Party", ".Cell", "heider.Order")
_BOUNDS = {"ge": "minimum", "le": "maximum"}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def group(properties: Schema, *required: str) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**closed, "required": list(required)} if required else closed


def tidy(node: Any) -> Any:
    """Without generated titles, and with the bounds that pydantic leaves under its own names."""
    if isinstance(node, list):
        return [tidy(one) for one in node]
    if not isinstance(node, dict):
        return node
    return {
        _BOUNDS.get(key, key): tidy(value)
        for key, value in node.items()
        if not (key == "discriminator" or (key == "title" and isinstance(value, str)))
    }


class Definitions(dict[str, Schema]):
    """The `$defs` of one schema file."""

    def add(self, model: type[BaseModel], prefix: str, *, partial: bool = False) -> Schema:
        """The model's own schema. With `partial`, any key may be left out."""
        schema: Schema = tidy(model.model_json_schema(ref_template=f"#/$defs/{prefix}.{{model}}"))
        inner = schema.pop("$defs", {})
        for one in (schema, *inner.values()):
            if partial:
                one.pop("required", None)
            if "roll" in one.get("properties", ()):
                one["properties"]["roll"] = {"type": ["integer", "string"], "examples": [7, "4-6"]}
        for name, one in inner.items():
            # These two may be written as one word.
            if name == "Text" or "type" in one.get("properties", ()):
                one["type"] = ["object", "string"]
            self[f"{prefix}.{name}"] = one
        return schema

    def target(self, schema: Schema) -> Schema:
        reference = next(one for one in schema.get("anyOf", [schema]) if "$ref" in one)
        return self[reference["$ref"].rpartition("/")[2]]


def by_system(schema_of: Callable[[str, Definitions], Schema]) -> Schema:
    definitions, branches = Definitions(), []
    for system in SYSTEM_IDS:
        chosen: Schema = {"properties": {"system": {"const": system}}}
        if system != DEFAULT_SYSTEM:
            chosen["required"] = ["system"]
        schema = schema_of(system, definitions)
        schema["properties"] |= {"system": {"const": system}, "$schema": TEXT}
        branches.append({"if": chosen, "then": schema})
    system_key = {"system": {"enum": list(SYSTEM_IDS), "default": DEFAULT_SYSTEM}}
    return {"type": "object", "properties": system_key, "allOf": branches, "$defs": definitions}


def battle_file(system: str, definitions: Definitions) -> Schema:
    setup = definitions.add(load_system(system).setup_model, system)
    envelope = definitions.add(Envelope, "file")
    return group(setup["properties"] | envelope["properties"], *setup["required"])


def house_tables(system: str, definitions: Definitions) -> Schema:
    before = set(definitions)
    pack = definitions.add(load_system(system).pack_model, f"{system}.pack", partial=True)
    del pack["properties"]["revision"]
    if upgrade := definitions.get(f"{system}.pack.Upgrade"):
        older = definitions.add(FlaggedUpgrade, f"{system}.pack", partial=True)["properties"]
        upgrade["properties"] |= {key: {**older[key], "deprecated": True} for key in FLAGS}
    for one in (pack, *(definitions[name] for name in definitions.keys() - before)):
        for key, field in one.get("properties", {}).items():
            if isinstance(field.get("additionalProperties"), dict):
                field["additionalProperties"] = either(field["additionalProperties"], REMOVE)
            elif "oneOf" in field:
                field["anyOf"] = field.pop("oneOf")
            elif "default" in field:
                one["properties"][key] = either(field, REMOVE)
    return group(pack["properties"] | season_figures(system, definitions))


def season_figures(system: str, definitions: Definitions) -> Schema:
    figures = seasons_of(system)[0].figures_model
    return (
        {SEASON_TABLES: definitions.add(figures, f"{system}.figures", partial=True)}
        if figures
        else {}
    )


def campaign_file(system: str, definitions: Definitions) -> Schema:
    setup = definitions.add(load_system(system).setup_model, system, partial=True)["properties"]
    force = definitions.target(setup["attacker"])["properties"]
    realm = {key: field for key, field in force.items() if key not in ("player", ALLY)}
    if CARRIED in realm:
        realm[OWNED] = {"type": "array", "items": TEXT}
    for side in SIDES:
        stated = definitions.target(setup[side])
        ally = [definitions.target(force[ALLY])] if ALLY in stated["properties"] else []
        for one in (stated, *ally):
            one |= {"type": ["object", "string"], "required": ["player"]}
    pairing = {key: field for key, field in setup.items() if key not in ("campaign", "round")}
    listed = {"type": "array", "items": either(TEXT, group({"name": TEXT, **realm}, "name"))}
    keyed = {"type": "object", "additionalProperties": either(group(realm), {"type": "null"})}
    own = definitions.add(CampaignHeading, "file")["properties"] | {
        "players": either(listed, keyed),
        "pairings": {"type": "array", "items": group(pairing, *SIDES)},
        "house_tables": house_tables(system, definitions),
    }
    shared = {key: field for key, field in setup.items() if key not in NOT_SHARED}
    return group(own | shared, "name", "players")


def one_or_more(schemas: Schema, key: str) -> None:
    """Lets a list be written as its only entry."""
    if "items" in (listed := schemas[key]):
        schemas[key] = either(listed["items"], listed)


def season_file(system: str, definitions: Definitions) -> Schema:
    """One of the system's kinds of campaign. Each refuses the other's own keys."""
    seasons, kinds = seasons_of(system), []
    for season in seasons:
        schema = definitions.add(season.chronicle_model, season.id)
        schema["properties"] |= {"system": TEXT, "$schema": TEXT}
        schema["required"] = ["name"]
        kinds.append(schema)
    for name, one in definitions.items():
        if name.endswith(_MAY_BE_A_NAME):
            one["type"] = ["object", "string"]
        elif name.endswith(".Hex"):
            one["type"] = ["object", "array", "string"]
            one_or_more(one["properties"], "terrain")
        elif name.endswith(".Territory"):
            one["type"] = "object"
        elif name.endswith(".RealmsRound"):
            one_or_more(one["properties"]["outcomes"], "additionalProperties")
    tables = {"house_tables": {"properties": season_figures(system, definitions)}}
    return {"properties": {**tables, "rounds": {"items": {"properties": tables}}}, **either(*kinds)}


def schemas() -> dict[str, str]:
    """Each file's text, by its name."""
    contents = {
        "result": ("result file", tidy(Result.model_json_schema())),
        "battle": ("battle file", by_system(battle_file)),
        "campaign": ("campaign file", by_system(campaign_file)),
        "season": ("season file", by_system(season_file)),
        "house-tables": ("house tables", by_system(house_tables)),
    }
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {
        f"{name}.schema.json": json.dumps(
            {"$schema": dialect, "title": f"Battle Assistant: {title}", **schema},
            indent=1,
            ensure_ascii=False,
        )
        + "\n"
        for name, (title, schema) in contents.items()
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in schemas().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
