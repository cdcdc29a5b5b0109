"""The `tabletop` commands: the only place that wires the parts together."""
