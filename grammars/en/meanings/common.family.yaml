# Example sentences about the family.
intents:
  scoreboard:
    data:
      - examples: [who has won the most (of all time|in our family|across all the games), who's the best (player ever|in our family|of all of us), read out the family (leaderboard|scoreboard),
          what are the all time (scores|standings), who's top of the family table, who wins the most usually, who's the champion of the family, how many wins has everyone got in all the games,
          "who usually wins (at|in) {game}", "who's our {game} champion", "how many wins has {family:people} had", "has {family:people} ever won"]
  who_is_playing:
    data:
      - examples: [do you know our names, who do you think is (here|at the table), which of us did we tell you about, do you remember (us|who we are), whose names have you got, say our names,
          what are we all called, who's on the team tonight, who have you got down as playing, list the family, what names do you know]
  ask_age:
    data:
      - examples: ["what age is {family:people}", "do you (know|remember) how old {family:people} is", "how old did we say {family:people} (is|was)", "what age have you got for {family:people}", "tell me how old {family:people} is"]
  tell_age:
    data:
      - examples: ["{family:people} (just turned|has turned|turned) {years:ages}", "{family:people} is {years:ages} years old (now|today)", "{family:people} is aged {years:ages}",
          "remember that {family:people} is {years:ages} years old", "{family:people} had a birthday and is {years:ages} now", "(put|mark) {family:people} down as age {years:ages}"]
  clear_scoreboard:
    data:
      - examples: [start the family scoreboard (again|afresh|from nothing), (wipe|clear|erase) (all our wins|everyone's wins|the leaderboard), put everybody's wins back to zero, we want a clean scoreboard,
          get rid of the all time scores, rub out the family scores, empty the scoreboard, reset the family table, forget who has won what, new year new scoreboard]
  forget_us:
    data:
      - examples: [forget (everything|all) you know about us, (delete|erase|remove) (all our|my|the children's) (data|names|details), wipe your memory, i want you to forget our family,
          clear all the names and (ages|scores), erase everything about us, we're giving you away so delete everything, forget who we are, get rid of our personal information,
          do a factory reset, forget my name]
