# Words that pick out the players' names. These lists are not variants.
names:
  colours: [blue, green, yellow, orange, red, purple, white, black, grey, gray, pink]
  joiners: [and, plus, then, with, against, versus]
  unheard: [unk]  # a recogniser's mark for a word that it lacks
  possessive: "{name}'s"
  # People who still need a name.
  selves: [me, myself]
  relations: [sister, brother, friend, son, daughter, wife, husband, partner, neighbour, neighbor,
              niece, nephew, grandson, granddaughter, twin, boy, girl, lad, lass, pal, mate, buddy]
  # Words and phrases that may stand around names.
  fillers: [i, "i'm", am, we, "we're", are, is, has, it, "it's", this, "that's", there, "there's",
            the, my, our, name, "name's", names, called, player, players, playing, ship, ships,
            be, "i'll", just, also, too, okay, ok, so, well, oh, hi, hello, "no", "yes", today,
            "he's", "she's", aged, age, years, old, only, his, their, "they're", tonight, um, uh, er,
            erm, hmm, please, thanks, yeah, right, actually, named, both, kids, children, hey, maybe,
            obviously, "it'll", "here's", nearly, almost, computer, finally, lastly, instead, boys,
            girls, twins, grandkids, aye, yep, alright, basically, himself, herself]
  phrases: [want to play, wants to play, wanna play, would like to play, want to be, wants to be,
            wanna be, going to be, gonna be, going to play, will be, will play, we have, "we've got",
            we got, "you've got", you have, you can call me, you can call her, you can call him,
            you can call us, call me, call her, call him, call us, so does, so is, so am, as well, of course,
            who is, "who's", he is, she is, her name, her cousin, her friend, her brother, her sister, her mum,
            her mom, her dad, that is, that would be, and a half, this time, "that's all", "that's it",
            "that's everyone", "don't forget", i think, all playing, is here, are here, the 2 of us,
            the 3 of us, the 4 of us, 2 of us, 3 of us, 4 of us, 2 players, 3 players, 4 players,
            in that order, i play, and 3 quarters, and a quarter, wait, hang on, hold on, last but not least, "let's see", joining in, joining us, joining,
            the night, the day, this evening, this morning, this afternoon, this round, this game,
            for now, for today, for tonight, right now, as usual, as always, like last time,
            going round the table, going around the table, round the table, around the table,
            going round, going around, clockwise, left to right, from left to right, starting with,
            let me see, let me think, i guess, i suppose, i reckon, looks like, "there'll be",
            "we'll have", "we're gonna have", "i've got", i have, next to me, next is, after that,
            "that's us", "that's the lot", "that's everybody", nobody else, no 1 else, of us,
            my 2, our 2, my 3, 2 kids, 3 kids, 2 boys, 2 girls, are in, is in, gonna play, having a go, wants a go,
            my turn, put down, sign up, i forgot, we forgot, you forgot, you missed, we missed]
  corrections: [no wait, wait no, no sorry, i mean, i meant]
  slips: [no actually, sorry, or rather, "no"]
  # The whole list follows one of these, unless an echo does: "so is Maya".
  conclusions: [so, that leaves, which leaves]
  echoes: [is, am, are, does, do, will]
  reasons: [because, cos, cause, cuz, coz, since, while]
  afterthoughts: [i forgot, we forgot, nearly forgot, almost forgot, not forgetting]
  exclusions: [not, instead of, without]
  lead_ins: [but, sorry, oops, "no", oh, wait, actually, i, and]
  # Said of somebody who is not playing.
  onlookers: [just watching, only watching, is watching, just helping, "isn't playing", not playing,
              will watch, can watch, going to watch, wants to watch,
              gonna watch, watching, "can't play", "won't play",
              "doesn't want", sitting this, sitting out, doing the, doing her, doing his, making,
              cooking, washing, working, at work, in bed, in the bath, in the kitchen, on the phone,
              asleep, napping, busy, too tired, too little, too young, gone, going out, going to bed,
              has homework, got homework, has to]
  speakers: [i, "i'm", we, "we're"]
  youngest: [youngest, littlest, smallest, goes first, go first, starts]
  # Each of these begins another player, even with no "and" before it.
  introducers: ["i'm", this, "that's", "there's", "here's", me, my, also]
  # A name after one of these belongs to a "me" or a "my sister" that came without one.
  explainers: ["i'm", "he's", "she's", called, "name's"]
  before_age: ["i'm", am, is, "he's", "she's", aged, age, only, nearly, almost, just]
  # A title is never a name by itself. A family title may be.
  titles: [cousin, baby, little, big, great, old, young, mr, mrs, ms, miss, mister, dr, sir, super,
           wee, older, younger, best, kid]
  # These may stand alone or before a name.
  ranks: [doctor, lady, lord, king, queen, prince, princess, captain, commander, general, admiral,
          master, darth, jedi]
  family_titles: [uncle, aunt, auntie, aunty, grandma, granny, gran, nana, nanna, nan, nanny, grandpa,
                  grandad, granddad, gramps, grampa, papa, pops, oma, opa, nonna, nonno, abuela, abuelo,
                  tia, tio, nani, dadi, bubbe, yiayia, granda, grampy, grammy]
  # Two words that are one name, where no comma shows it.
  doubles: [mary jane, mary ann, mary anne, mary kate, mary beth, mary lou, mary ellen, sarah jane,
            emma jane, anne marie, ann marie, anna maria, ana maria, anna sophia, lily rose, lily may,
            lily mae, ella rose, ella mae, ellie mae, ellie may, daisy may, amelia rose, ava grace,
            betty lou, billy bob, billy joe, bobby joe, john paul, jean paul, jean luc, jean pierre,
            juan carlos, juan pablo, jose luis, maria jose, mei ling, mei mei, xiao ming, min jun,
            ji woo, seo yeon, abdul rahman, obi wan, han solo, luke skywalker, boba fett, kylo ren,
            jar jar, spider man, iron man]
  nicknames:
    - mom mum mommy mummy mama mam mammy
    - dad daddy papa
    - grandma granny nana gran nan nanna
    - grandpa grandad granddad gramps grampa granda
    - auntie aunty aunt
  # A sentence with any of these words names nobody.
  never:
    - what what's who how how's why where where's when which whose do does did don't doesn't didn't
    - not can can't cannot could would should shall must might won't isn't aren't wasn't haven't
    - you your you're yours to of for in on at by from about up down out off over back into if but or
    - because than as want wants need needs have had got get gets go goes going gone come coming was were
    - that these those know think like wanna love hate see look say said tell give take put make let
    - play plays game games help roll let's again a an they turn first next last mine us all any
    - ready done stop start fly planet planets star card cards chip chips ring rings dice die found
    - find fair nobody everyone everybody someone somebody anyone anybody people else another other
    - he she him her them here now sorry hungry bored tired thirsty boring stupid silly funny good bad
    - more less some many much very really still never always nothing something anything none
    - time timer minute minutes second seconds point points score rules search asteroid board box table
    - dinner lunch tea bed toilet door dog cat phone music volume louder quieter slower faster slowly
    - hang hold pass sit shut quiet hurry listen pause quit undo cancel repeat skip easy hard beginner
    - expert wrong same new own thing things stuff way later yet cool wow yay oops nope dunno sure
    - definitely certainly probably clearly surely totally absolutely honestly simply usually
    - happy sad cross angry upset grumpy sleepy asleep awake busy late early slow fast quick loud
    - winning losing cheating looking searching counting crying waiting leaving finished stuck
    - older oldest younger bigger biggest better best worse worst enough
    - one two three four five six seven eight nine ten eleven twelve half quarter quarters watching
    - forgot forget missed
    - bye goodbye thank joke weather number colour color colours colors team teams
