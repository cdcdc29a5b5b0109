"""A shipped file with the user's own laid over it, where a mistake must not cost the sound."""

from collections.abc import Callable

from assistant import paths
from assistant.messages import UserError
from assistant.schema import Model, validate
from assistant.yamlfile import read_yaml

OnFault = Callable[[UserError], None]


def read_layers(model: type[Model], relative: str, on_fault: OnFault | None) -> list[Model]:
    """With `on_fault`, a faulty file of the user's is reported to it and left out."""
    layers = []
    for file in paths.layers(relative):
        try:
            layers.append(validate(model, read_yaml(file)))
        except UserError as error:
            if on_fault is None or file == paths.SHIPPED / relative:
                raise
            on_fault(error)
    return layers
