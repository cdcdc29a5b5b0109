format: 1
title: Another Box
names: [other box, different box, a different box, companion mode, something else]
companion: true  # this file holds none of the box's secrets, so what it lacks is never called wrong
minutes: 60
