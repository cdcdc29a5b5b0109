# Example sentences for bedtime.
intents:
  bedtime:
    data:
      - examples: ["we have {duration:seconds} before bed", "the kids (go|have to go|need to be in) to bed in {duration:seconds}", "it's bedtime in {duration:seconds} so wind it up",
          "there's only {duration:seconds} until bedtime", "{duration:seconds} and then it's (teeth and bed|pyjamas|lights out)", "(dinner|tea|lunch) will be ready in {duration:seconds}",
          "we (need|have|have got) to (leave|go out|pack up|stop) in {duration:seconds}", "make sure we're (finished|done) in {duration:seconds}", "wrap things up in {duration:seconds}",
          "mum says we've got {duration:seconds} till bed", "they've got {duration:seconds} before (bath time|bedtime)", "send us to bed in {duration:seconds}",
          "say goodnight in {duration:seconds}", "bedtime is {duration:seconds} (away|from now)", "we can only stay up for {duration:seconds}"]
      - examples: [it's (nearly|almost|getting near) bedtime, we have to go to bed soon, can you set a bedtime, bedtime is coming up, we haven't got long before bed]
  delay_bedtime:
    data:
      - examples: ["push bedtime back {duration:seconds}", "bedtime can wait {duration:seconds}", "they can stay up {duration:seconds} longer", "put bedtime off for {duration:seconds}",
          "dad says we can stay up an extra {duration:seconds}", "extend bedtime by {duration:seconds}", "snooze bedtime for {duration:seconds}", "postpone bedtime by {duration:seconds}",
          "let's have bedtime {duration:seconds} later", "bring bedtime forward {minus_duration:seconds}"]
  cancel_bedtime:
    data:
      - examples: [call off bedtime, bedtime is (off|cancelled), we don't have to go to bed (yet|after all), there's no bedtime tonight, scrap the bedtime, (stop|clear|switch off) the bedtime timer,
          we're allowed to stay up, mum says we can stay up late, don't worry about bedtime, we can play as long as we like, take the bedtime away]
  time_to_bedtime:
    data:
      - examples: [how long (until|till|before) (bed|bedtime), how much longer can we stay up, when do (i|we) have to go to bed, how many minutes before lights out, is it time for bed yet,
          how long have we got before bed, what time is bedtime, how far off is bedtime, do we have to go to bed yet, how's the bedtime timer doing, did we set a bedtime]
