# How many sides of the die show each face. The box does not say, so two of each is assumed.
# A face that is left out or blank never comes up.
flip: 2
asteroid: 2
new_card: 2
search_1: 2
search_2: 2
search_3: 2
