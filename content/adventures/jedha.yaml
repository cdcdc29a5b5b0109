format: 1
title: Secret Mission on Jedha
names: [jedha, jeddah, jedda, jedi, secret mission on jedi, secret mission]
difficulty: 3
companion: true  # this file holds none of the box's secrets, so what it lacks is never called wrong
minutes: 60
