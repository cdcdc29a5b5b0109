"""The checks behind `tabletop doctor`. Each gives findings, and each failure names its fix."""
