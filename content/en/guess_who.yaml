title: Guess Who
