"""What the API's models have in common."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from ledger.records import Record

ID_CHARACTERS = 200

Id = Annotated[str, Field(min_length=1, max_length=ID_CHARACTERS)]
HouseholdId = Annotated[str, Field(validation_alias="chain")]


class Given(BaseModel):
    """What a caller sends. A misspelt field is an error."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", hide_input_in_errors=True, use_attribute_docstrings=True
    )


class Shown(BaseModel):
    """What a caller gets. It names its fields, so a field that a record gains stays private."""

    model_config = ConfigDict(
        frozen=True,
        from_attributes=True,
        validate_by_name=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )

    @classmethod
    def of(cls, record: Record | None, **more: Any) -> Self:
        names = ("chain", *cls.model_fields)
        fields = {name: getattr(record, name) for name in names if hasattr(record, name)}
        return cls.model_validate(fields | more)
