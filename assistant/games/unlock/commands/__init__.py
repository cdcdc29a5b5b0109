"""`tabletop adventure`, for authors and for owners of a box."""
