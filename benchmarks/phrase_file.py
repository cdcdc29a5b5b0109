"""Labelled phrases: a TSV of `game` and `phrase`, with `intent` and `slots` for commands."""

import csv
import json


def read_phrases(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        row["game"] = None if row["game"] == "none" else row["game"]
        row["slots"] = json.loads(row.get("slots") or "{}")
    return rows
