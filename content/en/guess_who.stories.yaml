# What the assistant tells about the 24, beyond their cards. Model-written, from the films and the
# cartoon series. Whatever gives away the story is under `surprise`, and is told only after a yes.
spoiler: That's a big surprise in the films. Do you want me to spoil it?
spoiler_of_the_end: That gives away how the story goes. Do you want me to spoil it?
help_on:
  spoilers: Don't worry, I always ask before I give away any of the story.

# Whom a fact is about when nobody is named.
favourites: [yoda, r2d2, chewbacca, darth_vader, princess_leia, luke_skywalker, c3po, jabba_the_hutt, han_solo, wicket, boba_fett, ahsoka_tano]
# After talk of one character, these words make "how old is he?" a question about the same one.
# These lists are not variants.
following_up:
  age: [how old]
  size: [how tall, how big, how small]
  home: [where]
  weapon: [lightsaber, weapon, sword]
about_them: [he, she, him, her, his, them, more]
about_the_secret: [your, yours, you]

# Things that a child would enjoy knowing. None spoils a film.
trivia:
  aayla_secura: ["Aayla can send secret signals by wiggling her head-tails.", "Aayla was in a comic before she was ever in a film.", "Aayla is a general, and leads her own clone troopers."]
  ahsoka_tano: ["Anakin calls Ahsoka Snips, because she answers back.", "Ahsoka likes to hold her lightsaber backwards.", "The horns on Ahsoka's head help her feel what is moving around her."]
  anakin_skywalker: ["Anakin built C-3PO out of spare parts when he was a boy.", "Anakin won a podrace when he was only nine.", "Anakin grew up in a desert, and he can't stand sand."]
  asajj_ventress: ["Asajj can join her two lightsabers into one long one.", "Asajj was born into a family of witches.", "Asajj's lightsabers have curved handles."]
  boba_fett: ["There's a rocket on top of Boba Fett's jetpack.", "Boba Fett's helmet has a dent in it, and he has never had it mended.", "Boba Fett's ship lands lying down, and flies standing up."]
  c3po: ["C-3PO knows more than six million languages, and worries in all of them.", "One of C-3PO's legs is silver below the knee.", "The Ewoks once thought that C-3PO was a god."]
  captain_rex: ["Rex has millions of brothers, who all look just like him.", "Rex carries two blasters, one for each hand.", "Rex scratches a mark on his armour for the battles he wins."]
  chewbacca: ["Chewbacca's roar was made from bears, a walrus and a badger.", "Chewbacca grew up in a giant tree house.", "Chewbacca hates losing at board games. I'm much better behaved."]
  count_dooku: ["Count Dooku's spaceship has an enormous sail.", "Count Dooku can shoot lightning from his fingers.", "Count Dooku is one of the richest people in the galaxy."]
  darth_maul: ["Darth Maul's lightsaber has a blade at each end.", "Darth Maul has two hearts.", "The black pattern on Darth Maul's face is a tattoo."]
  darth_vader: ["Darth Vader's breathing was recorded with a diver's air tank.", "Darth Vader has a castle on a planet of lava.", "The buttons on Darth Vader's chest work his suit."]
  emperor_palpatine: ["The Emperor's guards dress all in red.", "The Emperor has a walking stick that he doesn't really need.", "The Emperor's throne spins round, like an office chair."]
  general_grievous: ["General Grievous can split his two arms into four.", "General Grievous has a terrible cough.", "General Grievous rides about in one giant wheel."]
  han_solo: ["Han won his ship, the Millennium Falcon, in a card game.", "Han understands every one of Chewbacca's roars.", "Han sometimes mends his ship by thumping it."]
  jabba_the_hutt: ["Jabba's favourite snack is live frogs.", "It took three people inside the Jabba puppet to make him move.", "Jabba keeps a pet monster under his floor."]
  kit_fisto: ["Kit Fisto can breathe under water.", "Kit Fisto is famous for his enormous grin.", "Kit Fisto's lightsaber works even in the sea."]
  luke_skywalker: ["Luke grew up on a farm that gets water out of the air.", "Luke drinks blue milk.", "Luke's home has two suns."]
  mace_windu: ["Hardly any Jedi but Mace Windu has a purple lightsaber.", "Mace Windu invented his own way of sword fighting.", "Mace Windu sits beside Yoda on the Jedi Council."]
  obi_wan_kenobi: ["Obi-Wan is a fine pilot, but he hates flying.", "Obi-Wan once rode into battle on a giant lizard.", "When Obi-Wan is old, people call him Ben."]
  padme_amidala: ["Padmé became a queen when she was only fourteen.", "Padmé once picked a lock and climbed a pillar to escape a monster.", "Padmé's spaceship is as shiny as a mirror."]
  princess_leia: ["Leia once hid a secret message inside R2-D2.", "Leia escaped from prison down a rubbish chute.", "Leia made friends with an Ewok by sharing a snack."]
  r2d2: ["R2-D2 has a saw, a zapper and a fire extinguisher hidden inside him.", "R2-D2 can mend a spaceship while it's flying.", "R2-D2 was once swallowed by a swamp monster, who spat him out."]
  wicket: ["Wicket lives in a village high up in the trees.", "Wicket once hit himself on the head with his own sling.", "Wicket's people fight with logs, ropes and rocks."]
  yoda: ["Yoda can lift a whole spaceship with his mind.", "Nobody knows what Yoda's kind of alien is called.", "Yoda lives in a swamp, and cooks stew from roots."]

age:
  aayla_secura: Aayla is in her twenties.
  asajj_ventress: Asajj is about thirty.
  boba_fett: Boba Fett is in his thirties when he meets Han.
  c3po: C-3PO is about thirty when he meets Luke, and doesn't look a day over ten.
  darth_maul: Darth Maul is about twenty when we first meet him.
  general_grievous: Nobody has dared to ask General Grievous his age.
  kit_fisto: Kit Fisto is a grown-up, but he keeps his age to himself.
  mace_windu: Mace Windu is about fifty.
  r2d2: R2-D2 is over thirty when he meets Luke.
  wicket: Wicket is only about twelve.
  ahsoka_tano: Ahsoka is fourteen when we first meet her.
  anakin_skywalker: Anakin is about twenty in the Clone Wars.
  captain_rex: Rex is only about twelve, because clones grow up twice as fast!
  chewbacca: Chewbacca is about two hundred, which is young for a Wookiee.
  count_dooku: Count Dooku is about eighty.
  darth_vader: Darth Vader is in his forties.
  emperor_palpatine: The Emperor is over eighty.
  han_solo: Han is about thirty when he meets Luke.
  jabba_the_hutt: Jabba is about six hundred years old.
  luke_skywalker: Luke is nineteen when his adventure begins.
  obi_wan_kenobi: Obi-Wan is about thirty-five in the Clone Wars.
  padme_amidala: Padmé is about twenty-five in the Clone Wars.
  princess_leia: Leia is nineteen when we first meet her.
  yoda: Yoda is nine hundred years old!

home:
  aayla_secura: Aayla comes from the planet Ryloth.
  ahsoka_tano: Ahsoka comes from the planet Shili.
  anakin_skywalker: Anakin grew up on the desert planet Tatooine.
  asajj_ventress: Asajj was born on the spooky planet Dathomir.
  count_dooku: Count Dooku has a castle on the planet Serenno.
  emperor_palpatine: The Emperor lives on Coruscant, a planet that is one big city.
  general_grievous: General Grievous comes from the planet Kalee.
  kit_fisto: Kit Fisto comes from the watery planet Glee Anselm.
  mace_windu: Mace Windu lives in the Jedi Temple, on the city planet Coruscant.
  obi_wan_kenobi: Obi-Wan grew up in the Jedi Temple, on the city planet Coruscant.
  boba_fett: Boba Fett grew up on the rainy planet Kamino.
  c3po: C-3PO was put together on the desert planet Tatooine.
  captain_rex: Rex grew up on the rainy planet Kamino.
  chewbacca: Chewbacca comes from the forest planet Kashyyyk.
  darth_maul: Darth Maul comes from the spooky planet Dathomir.
  darth_vader: Darth Vader's castle is on the lava planet Mustafar.
  han_solo: Han comes from the planet Corellia.
  jabba_the_hutt: Jabba's palace is on the desert planet Tatooine.
  luke_skywalker: Luke grew up on the desert planet Tatooine.
  padme_amidala: Padmé comes from the planet Naboo.
  princess_leia: Leia grew up on the planet Alderaan.
  r2d2: R2-D2 comes from the planet Naboo.
  wicket: Wicket lives on the forest moon of Endor.
  yoda: Yoda lives on the swamp planet Dagobah.

# The answer to the "why" that children most often ask about each.
why:
  darth_vader: Darth Vader was badly hurt long ago, and his mask and suit help him breathe.
  yoda: Nobody knows why Yoda looks and talks as he does. He's one of a very rare kind of alien.
  general_grievous: General Grievous was an alien who had most of his body swapped for robot parts.
  aayla_secura: Aayla is a Twi'lek. They all have head-tails, and come in lots of colours.
  ahsoka_tano: Ahsoka is a Togruta. They're born with their stripes, like tigers.
  boba_fett: Boba Fett's job is dangerous, so he keeps his armour on.
  c3po: C-3PO was made for talking politely, so adventures give him a fright.
  captain_rex: Rex is a soldier, and his armour keeps him safe.
  chewbacca: Chewbacca is a Wookiee. They're all tall and furry, and roaring is how they talk.
  darth_maul: Darth Maul is a Zabrak. They're born with horns, and his black marks are tattoos.
  jabba_the_hutt: Jabba is a Hutt. They're all big and slimy, and they never stop growing.
  kit_fisto: Kit Fisto's people live in the sea, and their big eyes see in dark water.
  mace_windu: Mace Windu's lightsaber is purple because the actor asked for it, to stand out.
  r2d2: R2-D2 was made for mending spaceships, and beeping is how he talks.
  wicket: Wicket is an Ewok. They're all small and furry, which is handy in a forest.

why_side:
  dark_side: "{name} always wants more, and doesn't care who gets hurt."
  light_side: "{name} is a goodie, who helps people even when it's hard."

size:
  line: "{name} is about {count} centimetres tall, {like}."
  jabba_the_hutt: "{name} is about {count} centimetres long, like a small car."
  like:
    baby: like a baby
    toddler: like a toddler
    teenager: like a big boy or girl
    adult: like a grown-up
    giant: and would bump into the top of your door

weapon: {zero: "{name} has no weapon.", other: "{name} has {weapons}."}

voice:
  boba_fett: Boba Fett hardly says a word.
  c3po: C-3PO talks very politely, and never stops.
  chewbacca: Chewbacca roars and gargles, like a bear brushing its teeth.
  darth_vader: Darth Vader has a deep, deep voice, and breathes like a diver.
  emperor_palpatine: The Emperor croaks and cackles.
  general_grievous: General Grievous growls and coughs.
  jabba_the_hutt: Jabba has a slow, rumbly laugh, and his own language.
  r2d2: R2-D2 goes beep, boop, wheee!
  wicket: Wicket chatters and squeaks in Ewok.
  yoda: Back to front, Yoda talks. Croaky, he is.

food:
  c3po: Droids don't eat, but C-3PO loves a bath in oil.
  chewbacca: Chewbacca eats meat, and lots of it.
  jabba_the_hutt: Jabba gobbles live frogs.
  luke_skywalker: Luke likes blue milk.
  r2d2: Droids don't eat. R2-D2 just plugs himself in, like me.
  wicket: Wicket eats nuts and berries, and anybody's snack.
  yoda: Yoda cooks a stew of roots and leaves.

ship:
  anakin_skywalker: Anakin flies a yellow starfighter, much too fast.
  boba_fett: Boba Fett flies a ship shaped like an iron.
  chewbacca: Chewbacca flies the Millennium Falcon, with Han.
  count_dooku: Count Dooku flies a ship with a great golden sail.
  darth_maul: Darth Maul flies a pointy ship that can turn invisible.
  darth_vader: Darth Vader flies a TIE fighter with bent wings.
  emperor_palpatine: The Emperor rides in a white shuttle with folding wings.
  general_grievous: General Grievous has a starfighter, and a giant wheel to ride in.
  han_solo: Han flies the Millennium Falcon.
  jabba_the_hutt: Jabba floats over the desert in a huge barge.
  luke_skywalker: Luke flies an X-wing.
  obi_wan_kenobi: Obi-Wan flies a little red starfighter.
  padme_amidala: Padmé flies in a ship as shiny as a mirror.
  princess_leia: Leia travels in a long white ship with eleven engines.
  r2d2: R2-D2 rides in the back of Luke's X-wing.

family:
  aayla_secura: Aayla grew up with the Jedi, so they are her family.
  ahsoka_tano: Ahsoka grew up with the Jedi, and Anakin is like her big brother.
  asajj_ventress: Asajj comes from a family of witches, called the Nightsisters.
  boba_fett: Boba Fett's dad is Jango Fett, who is a bounty hunter too.
  c3po: Droids have no family, but Anakin built C-3PO, and R2-D2 is like his brother.
  captain_rex: Rex has millions of brothers, because all the clones are alike.
  chewbacca: Chewbacca has a wife and a son, back home in the trees.
  count_dooku: Count Dooku comes from a very rich family, with a castle.
  darth_maul: Darth Maul has a big yellow brother, and his mother is a witch.
  emperor_palpatine: The Emperor doesn't talk about his family.
  general_grievous: General Grievous has only his robot guards for company.
  jabba_the_hutt: Jabba has a little slug of a son, called Rotta.
  kit_fisto: Kit Fisto grew up with the Jedi, so they are his family.
  mace_windu: Mace Windu grew up with the Jedi, so they are his family.
  obi_wan_kenobi: Obi-Wan grew up with the Jedi, and Anakin is like a brother to him.
  r2d2: Droids have no family, but C-3PO is like R2-D2's brother.
  wicket: Wicket has a mum, a dad, two brothers and a sister, all furry.
  yoda: Nobody knows anything about Yoda's family.

unmasked:
  any: "{name} has no secret face. What you see is what you get."
  boba_fett: Under the helmet, Boba Fett is a man who looks just like his dad.
  captain_rex: Under the helmet, Rex is a man with very short blond hair.
  general_grievous: Under the mask, General Grievous is an alien with yellow eyes.

most:
  biggest: "{name} is the biggest."
  smallest: "{name} is the smallest."
  oldest: Yoda is the oldest. He's nine hundred!
  youngest: Wicket and Rex are the youngest, at about twelve.
  best: ["Most people say Yoda, so never judge anyone by their size.", "I'd say R2-D2, but we machines stick together."]
  best_of: ["Ooh, that's too close to call, and I'd hide under the table.", "I wouldn't dare choose between those two."]
  same_size: They're just the same size.

surprise:
  family:
    anakin_skywalker: Anakin marries Padmé in secret, and their twins are Luke and Leia.
    darth_vader: Darth Vader used to be Anakin, so Luke and Leia are his children.
    han_solo: Han marries Princess Leia.
    luke_skywalker: Leia is Luke's twin sister. Their mum is Padmé, and their dad is Anakin, who became Darth Vader.
    padme_amidala: Padmé marries Anakin in secret, and their twins are Luke and Leia.
    princess_leia: Luke is Leia's twin brother. Their mum is Padmé, and their dad is Anakin, who became Darth Vader.
  unmasked:
    anakin_skywalker: Anakin turns to the dark side, and becomes Darth Vader.
    darth_vader: Under the mask, Darth Vader is Anakin Skywalker, grown old and pale.
    emperor_palpatine: The friendly leader of the Republic was the Sith master all along, and he makes himself Emperor.
  why_side:
    anakin_skywalker: Anakin is a goodie here. Later he's so afraid of losing Padmé that he turns to the dark side.
    darth_vader: Darth Vader was Anakin, who was so afraid of losing Padmé that he let the Emperor trick him.
  # Everyone has one, so that being asked first tells nothing.
  fate:
    aayla_secura: Aayla dies when the Emperor turns the clones against the Jedi.
    ahsoka_tano: Ahsoka leaves the Jedi, stays safe, and grows up to help the Rebels.
    anakin_skywalker: Anakin becomes Darth Vader, but at the very end he turns good again.
    asajj_ventress: Asajj leaves Count Dooku, and slowly becomes kinder.
    boba_fett: Boba Fett falls into a sand monster's mouth, and later climbs out again.
    c3po: C-3PO gets blown to bits, put back together, and is fine.
    captain_rex: Rex lives to be old, grows a white beard, and joins the Rebels.
    chewbacca: Chewbacca comes through it all safely, and goes on flying the Falcon.
    count_dooku: Count Dooku dies in a lightsaber fight with Anakin.
    darth_maul: Obi-Wan beats Darth Maul, who comes back on robot legs. Years later he loses again, and dies.
    darth_vader: Darth Vader turns good at the very end, and dies saving Luke.
    emperor_palpatine: Darth Vader throws the Emperor down a deep, deep hole, to save Luke.
    general_grievous: General Grievous dies in a fight with Obi-Wan.
    han_solo: Han is frozen solid, and his friends rescue him. He dies much later, as an old man.
    jabba_the_hutt: Jabba takes Leia prisoner, and that is the end of Jabba.
    kit_fisto: Kit Fisto dies bravely, trying to stop the Emperor.
    luke_skywalker: Luke becomes a Jedi and saves the galaxy. When he's old, he fades peacefully into the Force.
    mace_windu: Mace Windu very nearly beats the Emperor, but he falls from a high window and dies.
    obi_wan_kenobi: Obi-Wan dies helping Luke to escape, and comes back as a friendly ghost.
    padme_amidala: Padmé dies just after her babies are born, and kind families look after them.
    princess_leia: Leia wins the war, and lives to be an old and famous general.
    r2d2: R2-D2 gets zapped a few times, but he's always mended.
    wicket: Wicket helps to beat the Empire, and has a huge party.
    yoda: Yoda dies peacefully in his bed, very old, and comes back as a friendly ghost.

outsider: ["{name} isn't one of the 24 on this board.", "{name} isn't on this board.", "There's no card for {name} on this board."]
# Who those are, by the names that the grammar's `outsider` list gives them.
outsider_is:
  any: ["That's a different story altogether!", "Wrong galaxy, I'm afraid!", "I'd love to see that one with a lightsaber."]
  rey: She's the brave girl from the desert, in the newer films.
  bb 8: He's the orange and white droid who rolls like a ball.
  baby yoda: His real name is Grogu, and he isn't Yoda at all.
  mando: He's the one in shiny armour who looks after Grogu.
  kylo ren: He's the baddie with a bad temper, in the newer films.
  finn: He's Rey's friend, in the newer films.
  poe: He's the pilot who looks after BB-8.
  jar jar: He's the clumsy one with long floppy ears.
  qui gon: He's the Jedi who taught Obi-Wan.
  lando: He's Han's old friend, with the lovely capes.
  jango fett: He's Boba Fett's dad.
  admiral ackbar: He's the Rebel who looks like a fish.
  commander cody: He's a clone like Rex, but in orange.
  captain phasma: She's the tall stormtrooper in silver.
  snoke: He's a wrinkly baddie from the newer films.
  ezra: He's a boy Jedi, from the Rebels cartoon.
  greedo: He's a green bounty hunter with a snout.
  sabine: She's the Rebel who paints her own armour.
  hera: She's a green pilot, from the Rebels cartoon.
  kanan: He's the Jedi who teaches Ezra.
  chopper: He's a very grumpy little droid.
  k 2so: He's a tall droid who says just what he thinks.
  maz kanata: She's tiny and orange, with big goggles.
  tarkin: He's the thin baddie who runs the Death Star.
  thrawn: He's the blue baddie with red eyes.
  cad bane: He's the blue bounty hunter in the big hat.
  plo koon: He's the Jedi who found Ahsoka when she was little.
  bo katan: She's a warrior with a blue helmet and a jetpack.
  nubs: He's a fluffy little Jedi, from the cartoon for young children.
  a porg: Porgs are little birds with great big eyes.
  a jawa: Jawas are little people in hoods, who collect old robots.
  a rancor: That's the monster under Jabba's floor.
  a wampa: That's a big white snow monster.
  a tusken raider: They ride across the desert, all wrapped in bandages.
