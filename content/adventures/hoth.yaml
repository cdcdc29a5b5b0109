format: 1
title: Escape from Hoth
names: [hoth, hoff, the ice planet]
difficulty: 1
companion: true  # this file holds none of the box's secrets, so what it lacks is never called wrong
minutes: 60
