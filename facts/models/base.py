"""What all file models share. They give shapes only: a default is a placeholder that is never a fact."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Count = Annotated[int, Field(ge=0)]
PositiveCount = Annotated[int, Field(gt=0)]
Amount = Annotated[float, Field(ge=0)]
Text = Annotated[str, Field(min_length=1)]


class Model(BaseModel):
    # Fields are validated one at a time (see export.py), so no whole-model validator is built.
    # A field's docstring is what an editor and a template say about it.
    model_config = ConfigDict(
        extra="allow", defer_build=True, protected_namespaces=(), use_attribute_docstrings=True
    )
