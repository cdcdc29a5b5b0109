# What the assistant knows of the 24 characters.
everyone: "There are {count}: {names}."
fact:
  only_some: "Not always. Here, that goes only for {names}."
  not_known: I don't know that, but I do know this.
  unknown: I can't tell that from my cards.
  who: {zero: Nobody., one: "Only {names}.", other: "That's {names}."}
  no_relation: Nobody on this board.
  same_person: They're the same person!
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
  same: "the same person as {name}"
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
  visible_ears: {have: ears that you can see}
  mouth: {have: a mouth that you can see}
  fingers: {have: fingers}
  spots: {have: spots}
  backpack: {wear: a backpack}
  antenna: {have: an aerial}
  buttons: {have: buttons or lights on the front}
  trousers: {wear: trousers}
  outgrows_child: {be: bigger than a child}
  outgrows_adult: {be: much bigger than a grown-up}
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

# What a child can see comes first, and then the words of the card.
about:
  aayla_secura: "{name} is the blue lady with two head-tails. She's a Twi'lek, and a Jedi of the Republic."
  ahsoka_tano: "{name} is the orange girl with stripy head-tails. She's a Togruta, and a Jedi of the Republic."
  anakin_skywalker: "{name} is the young man with brown hair and dark robes. He's a human Jedi of the Republic, on the light side."
  asajj_ventress: "{name} is the pale, bald lady with two red lightsabers. She's a Rattataki, and a Separatist Sith."
  boba_fett: "{name} has a green helmet and a jetpack. He's a human bounty hunter, on the dark side."
  c3po: "{name} is the gold droid who worries a lot. He's with the Republic and the Rebels."
  captain_rex: "{name} is the soldier in white and blue armour. He's a human clone trooper of the Republic."
  chewbacca: "{name} is the tall, furry Wookiee. He's a Rebel pilot, and he's with the Republic too."
  count_dooku: "{name} is the old baddie with a white beard and a cape. He's human, and a Separatist Sith."
  darth_maul: "{name} is the baddie with horns and a red and black face. He's a Zabrak, and a Separatist Sith."
  darth_vader: "{name} is the baddie with the black helmet and cape. He's a human Sith of the Empire."
  emperor_palpatine: "{name} is the old baddie in the black hood. He's a human Sith, and he rules the Empire."
  general_grievous: "{name} is the metal baddie with four arms. He's a Separatist leader, and counts as both an alien and a droid."
  han_solo: "{name} has brown hair and a blaster. He's a human Rebel pilot."
  jabba_the_hutt: "{name} looks like a giant green slug. He's a criminal, on the dark side."
  kit_fisto: "{name} has green skin, big black eyes and head-tails. He's a Nautolan, and a Jedi of the Republic."
  luke_skywalker: "{name} is the young man with blond hair. He's a human Jedi, with the Rebels."
  mace_windu: "{name} is the bald man with the purple lightsaber. He's a human Jedi of the Republic."
  obi_wan_kenobi: "{name} has a brown beard and a blue lightsaber. He's a human Jedi of the Republic."
  padme_amidala: "{name} is the queen with long brown hair. She's human, and a leader of the Republic."
  princess_leia: "{name} has a white dress, and her brown hair in two buns. She's a human Rebel leader."
  r2d2: "{name} is the little blue and white droid who beeps. He's with the Republic and the Rebels."
  wicket: "{name} looks like a teddy bear in a hood. He's an Ewok warrior who helps the Rebels."
  yoda: "{name} is small, old and green, with big ears. He's an alien, and a Jedi of the Republic."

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
