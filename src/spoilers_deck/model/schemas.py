"""The JSON Schemas, made from the models."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from spoilers_deck.model.deck import Deck
from spoilers_deck.model.record import GameRecord
from spoilers_deck.model.sheet import AnswerSheet
from spoilers_deck.model.template.template import Template

MODELS: dict[str, type[BaseModel]] = {
    "deck": Deck,
    "record": GameRecord,
    "sheet": AnswerSheet,
    "template": Template,
}


class _SchemaGenerator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        # An editor would complete a field with its blank default.
        return self.generate_inner(schema["schema"])


def schema_text(name: str) -> str:
    schema = MODELS[name].model_json_schema(schema_generator=_SchemaGenerator)
    schema["properties"]["$schema"] = {"type": "string", "description": "This schema's file."}
    whole = {"$schema": _SchemaGenerator.schema_dialect, **schema}
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
