format: 1
title: An Unforeseen Delay
names: [unforeseen delay, delay]
difficulty: 2
companion: true  # this file holds none of the box's secrets, so what it lacks is never called wrong
minutes: 60
