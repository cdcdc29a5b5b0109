# What the assistant knows of the 24 characters.
outsider: ["{name} isn't one of the 24 on this board.", "Good thought, but {name} isn't on this board."]
spoiler: That's a big surprise in the films. Do you want me to spoil it?
everyone: "There are {count}: {names}."
fact:
  only_some: "Not always. Here, that goes only for {names}."
  not_known: I don't know that, but I do know this.
  unknown: I can't tell that from my cards.
  who: {zero: Nobody., one: "Only {names}.", other: "That's {names}."}
  all_but: "That's everyone except {names}."

relation:
  father: "{name}'s father"
  mother: "{name}'s mother"
  child: "{name}'s child"
  son: "{name}'s son"
  daughter: "{name}'s daughter"
  twin: "{name}'s twin"
  brother: "{name}'s brother"
  sister: "{name}'s sister"
  partner: "married to {name}"
  family: "related to {name}"
  teacher: "{name}'s teacher"
  pupil: "{name}'s pupil"
  droid: "a droid of {name}'s"
  friend: "friends with {name}"
  best_friend: "best friends with {name}"
  enemy: "on the other side from {name}"
  side: "on the same side as {name}"
  bigger: "bigger than {name}"
  smaller: "smaller than {name}"

# Each trait has one verb (be, have or wear). Those with a label are on the printed board.
trait:
  female: {be: female, label: Female}
  male: {be: male, label: Male}
  human: {be: human, label: Human}
  droid: {be: a droid, plural: droids, label: Droid}
  alien: {be: an alien, plural: aliens, label: Alien}
  wookiee: {be: a Wookiee, plural: Wookiees, label: Wookiee}
  ewok: {be: an Ewok, plural: Ewoks, label: Ewok}
  hutt: {be: a Hutt, plural: Hutts, label: Hutt}
  twilek: {be: a Twi'lek, plural: Twi'leks, label: Twi'lek}
  togruta: {be: a Togruta, plural: Togruta, label: Togruta}
  rattataki: {be: a Rattataki, plural: Rattataki, label: Rattataki}
  zabrak: {be: a Zabrak, plural: Zabraks, label: Zabrak}
  kaleesh: {be: a Kaleesh, plural: Kaleesh, label: Kaleesh}
  nautolan: {be: a Nautolan, plural: Nautolans, label: Nautolan}
  jedi: {be: a Jedi, plural: Jedi, label: Jedi}
  sith: {be: a Sith, plural: Sith, label: Sith}
  bounty_hunter: {be: a bounty hunter, plural: bounty hunters, label: Bounty hunter}
  clone_trooper: {be: a clone trooper, plural: clone troopers, label: Clone trooper}
  rebel_pilot: {be: a Rebel pilot, plural: Rebel pilots, label: Rebel pilot}
  criminal: {be: a criminal, plural: criminals, label: Criminal}
  leader: {be: a leader, plural: leaders}
  separatist_leader: {be: a Separatist leader, plural: Separatist leaders, label: Separatist leader}
  republic_leader: {be: a Republic leader, plural: Republic leaders, label: Republic leader}
  rebel_leader: {be: a Rebel leader, plural: Rebel leaders, label: Rebel leader}
  warrior: {be: a warrior, plural: warriors, label: Warrior}
  light_side: {be: on the light side, label: Light side}
  dark_side: {be: on the dark side, label: Dark side}
  republic: {be: with the Republic, label: Republic}
  separatist: {be: a Separatist, plural: Separatists, label: Separatist}
  empire: {be: with the Empire, label: Empire}
  rebel_alliance: {be: in the Rebel Alliance, label: Rebel Alliance}

  furry: {be: furry, label: furry}
  helmet: {wear: a helmet or mask, label: helmet or mask}
  hat: {wear: "a hat, hood or helmet"}
  hood: {wear: a hood, label: hood}
  cloak: {wear: a cloak or robe, label: cloak or robe}
  armour: {wear: armour}
  jetpack: {wear: a jetpack, label: jetpack}
  glasses: {wear: glasses}
  dress: {wear: a dress, label: dress}
  wears_black: {wear: mostly black}
  wears_white: {wear: mostly white}
  wears_brown: {wear: mostly brown}
  beard: {have: a beard, label: beard}
  moustache: {have: a moustache}
  bald: {be: bald, label: bald}
  hair: {have: hair or fur that you can see}
  brown_hair: {have: brown hair or fur, label: brown hair}
  blond_hair: {have: blond hair, label: blond hair}
  white_hair: {have: white or grey hair, label: white hair}
  black_hair: {have: black hair that you can see}
  red_hair: {have: red hair}
  long_hair: {have: long hair or fur}
  short_hair: {have: short hair or fur}
  horns: {have: horns, label: horns}
  head_tails: {have: head-tails, label: head-tails}
  big_ears: {have: big ears, label: big ears}
  tattoos: {have: face markings}
  tail: {have: a tail, label: tail}
  legs: {have: legs}
  green: {be: green, label: green skin}
  blue: {be: blue, label: blue}
  red: {be: red, label: red skin}
  orange: {be: orange, label: orange skin}
  gold: {be: gold, label: gold}
  dark_skin: {have: dark brown skin}
  metal: {be: made of metal, label: metal}
  lightsaber: {have: a lightsaber}
  blue_lightsaber: {have: a blue lightsaber, label: blue lightsaber}
  green_lightsaber: {have: a green lightsaber, label: green lightsaber}
  red_lightsaber: {have: a red lightsaber, label: red lightsaber}
  purple_lightsaber: {have: a purple lightsaber, label: purple lightsaber}
  several_blades: {have: more than one lightsaber blade}
  blaster: {have: a blaster, label: blaster}
  weapon: {have: a weapon}
  force: {be: able to use the Force}
  tall: {be: very tall}
  big: {be: very big}
  short: {be: very small, label: very small}
  old: {be: old-looking, label: looks old}
  young: {be: young}
  child: {be: a teenager, plural: teenagers}
  royal: {be: a princess or queen, plural: princesses or queens}
  princess: {be: a princess, plural: princesses, label: princess}
  queen: {be: a queen, plural: queens, label: queen}
  animal: {be: a bit like an animal}
  stormtrooper: {be: a stormtrooper, plural: stormtroopers}
  speaks: {be: able to speak our language}

  visible_eyes: {have: eyes that you can see}
  yellow_eyes: {have: "yellow, orange or red eyes"}
  black_eyes: {have: all-black eyes}
  big_eyes: {have: big eyes}
  one_eye: {have: just one eye}
  visible_face: {have: a face that you can see}
  nose: {have: a nose that you can see}
  teeth: {have: teeth that can show}
  sharp_teeth: {have: sharp teeth}
  scar: {have: a scar that you can see}
  wrinkly: {be: wrinkly}
  stripes: {have: stripes}
  buns: {have: hair in buns}
  headgear: {have: "horns, head-tails, a hood or a helmet"}
  crown: {wear: a crown}
  silver: {be: silver or grey}
  purple: {be: pink or purple}
  arms: {have: arms and hands}
  four_arms: {have: four arms}
  robot_hand: {have: a robot hand}
  claws: {have: claws}
  wheels: {have: wheels}
  wings: {have: wings}
  round: {be: round in the middle}
  slimy: {be: slimy}
  clothes: {wear: clothes}
  belt: {wear: a belt}
  boots: {wear: boots or shoes}
  gloves: {wear: gloves}
  black_helmet: {wear: a black helmet or mask}
  white_helmet: {wear: a white helmet or mask}
  green_helmet: {wear: a green helmet}
  black_cloak: {wear: a black cloak or robe}
  brown_cloak: {wear: a brown cloak or robe}
  white_beard: {have: a white beard}
  brown_beard: {have: a brown beard}
  white_armour: {wear: white armour}
  mandalorian: {wear: Mandalorian armour}
  crossbow: {have: a crossbow}
  stick: {have: a stick or spear}
  beeps: {have: a voice made of beeps}
  roars: {have: a voice made of roars}
  loud_breathing: {have: noisy breathing}
  odd_speech: {have: a funny way of talking}
  flies: {be: able to fly without a ship}
  lightning: {be: able to shoot lightning}
  grown_up: {be: grown up}
  baby: {be: a baby, plural: babies}
  king: {be: a king or emperor, plural: kings or emperors}
  clone_wars: {be: in the Clone Wars cartoon}
  old_films: {be: in the three oldest films}
  prequels: {be: in the prequel films}

# For a child who has not seen the films. Any other trait is explained by naming who has it.
meaning:
  human: A human is a person like you, not an alien or a robot.
  droid: A droid is a robot.
  alien: An alien is any creature that isn't a human or a robot.
  wookiee: A Wookiee is a tall, furry alien.
  ewok: An Ewok is a small alien, like a teddy bear.
  hutt: A Hutt is an alien like a giant slug.
  female: Female means a girl or a woman.
  male: Male means a boy or a man. The droids count as male too.
  jedi: A Jedi is a good knight with a lightsaber, like Luke or Yoda.
  sith: A Sith is a baddie who uses the Force.
  bounty_hunter: A bounty hunter catches people for money.
  clone_trooper: A clone trooper is a soldier in white armour.
  criminal: A criminal breaks the law.
  light_side: The light side are the goodies, like Luke and Yoda.
  dark_side: The dark side are the baddies, like Darth Vader and Jabba.
  separatist: The Separatists are baddies who fight the Republic.
  empire: The Empire are the baddies who rule the galaxy.
  rebel_alliance: The Rebel Alliance are the goodies who fight the Empire, like Luke, Leia, Han and their friends.
  republic: The Republic are the goodies from before the Empire, like Yoda, Obi-Wan and Padmé.
  helmet: A helmet or mask covers the face.
  cloak: A cloak or robe is long and flowing, like a cape or a dressing gown.
  furry: Furry means covered in hair, like a teddy bear.
  blond_hair: Blond hair is yellow.
  bald: Bald means no hair on the head.
  lightsaber: A lightsaber is a glowing laser sword.
  blaster: A blaster is a laser gun.
  head_tails: Head-tails hang from the head, where hair would be.
  force: The Force is the magic power of the Jedi and the Sith.

about:
  aayla_secura: "{name} is a Jedi of the Republic. She's a Twi'lek, with blue skin and two head-tails."
  ahsoka_tano: "{name} is a young Jedi of the Republic. She's a Togruta, with orange skin and striped head-tails."
  anakin_skywalker: "{name} is a young human Jedi of the Republic, with brown hair and dark robes. In this game he's on the light side."
  asajj_ventress: "{name} is a Separatist Sith. She's a Rattataki, pale and bald, with two red lightsabers."
  boba_fett: "{name} is a human bounty hunter on the dark side, with a green helmet and a jetpack."
  c3po: "{name} is the gold droid who worries a lot. He's with the Republic and the Rebels."
  captain_rex: "{name} is a human clone trooper of the Republic, in white and blue armour and a helmet."
  chewbacca: "{name} is a tall, furry Wookiee. He's a Rebel pilot, and he's with the Republic too."
  count_dooku: "{name} is a Separatist Sith. He's an old human with a white beard and a cape."
  darth_maul: "{name} is a Separatist Sith. He's a Zabrak, with horns and a red and black face."
  darth_vader: "{name} is a human Sith of the Empire, with a black helmet and cape."
  emperor_palpatine: "{name} is the Sith who rules the Empire. He's an old human in a black hood."
  general_grievous: "{name} is a Separatist leader with four lightsabers. He counts as both an alien and a droid."
  han_solo: "{name} is a human Rebel pilot, with brown hair and a blaster."
  jabba_the_hutt: "{name} is a criminal on the dark side. He looks like a giant green slug."
  kit_fisto: "{name} is a Jedi of the Republic. He's a Nautolan, with green skin, big black eyes and head-tails."
  luke_skywalker: "{name} is a young human Jedi with the Rebels. He has blond hair."
  mace_windu: "{name} is a human Jedi of the Republic. He's bald, with a purple lightsaber."
  obi_wan_kenobi: "{name} is a human Jedi of the Republic, with a beard and a blue lightsaber."
  padme_amidala: "{name} is a human leader of the Republic who was once a queen. She has long brown hair."
  princess_leia: "{name} is a human Rebel leader, with a white dress and her hair in two buns."
  r2d2: "{name} is the little blue and white droid who beeps. He's with the Republic and the Rebels."
  wicket: "{name} is a small, furry Ewok warrior who helps the Rebels. He wears a hood."
  yoda: "{name} is a small, old, green Jedi of the Republic, with big ears. He counts as an alien."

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
  padme_amidala: ["Padmé became a queen when she was only fourteen.", "Padmé sometimes swaps clothes with her maid, to fool people.", "Padmé's spaceship is as shiny as a mirror."]
  princess_leia: ["Leia once hid a secret message inside R2-D2.", "Leia escaped from prison down a rubbish chute.", "Leia made friends with an Ewok by sharing a snack."]
  r2d2: ["R2-D2 has a saw, a zapper and a fire extinguisher hidden inside him.", "R2-D2 can mend a spaceship while it's flying.", "R2-D2 was once swallowed by a swamp monster, who spat him out."]
  wicket: ["Wicket lives in a village high up in the trees.", "Wicket once hit himself on the head with his own sling.", "Wicket's people fight with logs, ropes and rocks."]
  yoda: ["Yoda can lift a whole spaceship with his mind.", "Nobody knows what Yoda's kind of alien is called.", "Yoda lives in a swamp, and cooks stew from roots."]

size:
  any: "{name} is about {count} centimetres tall."
  jabba_the_hutt: "{name} is about {count} centimetres long, like a small car."

age:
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
  anakin_skywalker: This game shows Anakin as he is in the Clone Wars, a Jedi on the light side.

# As printed on the cards. Questions about a name use its first letter.
name:
  aayla_secura: Aayla Secura
  ahsoka_tano: Ahsoka Tano
  anakin_skywalker: Anakin Skywalker
  asajj_ventress: Asajj Ventress
  boba_fett: Boba Fett
  c3po: C-3PO
  captain_rex: Captain Rex
  chewbacca: Chewbacca
  count_dooku: Count Dooku
  darth_maul: Darth Maul
  darth_vader: Darth Vader
  emperor_palpatine: Emperor Palpatine
  general_grievous: General Grievous
  han_solo: Han Solo
  jabba_the_hutt: Jabba the Hutt
  kit_fisto: Kit Fisto
  luke_skywalker: Luke Skywalker
  mace_windu: Mace Windu
  obi_wan_kenobi: Obi-Wan Kenobi
  padme_amidala: Padmé Amidala
  princess_leia: Princess Leia
  r2d2: R2-D2
  wicket: Wicket W. Warrick
  yoda: Yoda
