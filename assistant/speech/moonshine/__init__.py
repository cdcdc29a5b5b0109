"""The bundled recogniser: Moonshine tiny, decoded under the guidance of the grammar."""
