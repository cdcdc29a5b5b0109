# How the 24 stand to each other. Model-labelled from the films and the cartoon series.

# Each one's parents, teachers and droids, where those are on the board.
parents:
  luke_skywalker: [anakin_skywalker, darth_vader, padme_amidala]
  princess_leia: [anakin_skywalker, darth_vader, padme_amidala]
teachers:
  ahsoka_tano: [anakin_skywalker]
  anakin_skywalker: [obi_wan_kenobi]
  asajj_ventress: [count_dooku]
  count_dooku: [emperor_palpatine, yoda]
  darth_maul: [emperor_palpatine]
  darth_vader: [emperor_palpatine]
  general_grievous: [count_dooku]
  luke_skywalker: [obi_wan_kenobi, yoda]
droids:
  anakin_skywalker: [c3po, r2d2]
  luke_skywalker: [c3po, r2d2]
  padme_amidala: [c3po, r2d2]
  princess_leia: [c3po, r2d2]
couples:
  - [anakin_skywalker, padme_amidala]
  - [darth_vader, padme_amidala]
  - [han_solo, princess_leia]
same_person:
  - [anakin_skywalker, darth_vader]
# Everyone in a circle is a friend of everyone else in it.
friends:
  - [c3po, chewbacca, han_solo, luke_skywalker, princess_leia, r2d2, wicket]
  - [ahsoka_tano, anakin_skywalker, c3po, captain_rex, obi_wan_kenobi, padme_amidala, r2d2]
  - [aayla_secura, ahsoka_tano, anakin_skywalker, kit_fisto, mace_windu, obi_wan_kenobi, yoda]
  - [luke_skywalker, obi_wan_kenobi, r2d2, yoda]
  - [chewbacca, yoda]
  - [boba_fett, jabba_the_hutt]
  - [darth_vader, emperor_palpatine]
  - [asajj_ventress, count_dooku, general_grievous]
best_friends:
  - [chewbacca, han_solo]
  - [c3po, r2d2]
  - [anakin_skywalker, obi_wan_kenobi]
  - [ahsoka_tano, captain_rex]
  - [han_solo, luke_skywalker]

# From head to foot, or to the tip of Jabba's tail.
centimetres:
  {aayla_secura: 178, ahsoka_tano: 161, anakin_skywalker: 188, asajj_ventress: 180, boba_fett: 183,
   c3po: 167, captain_rex: 183, chewbacca: 228, count_dooku: 193, darth_maul: 175, darth_vader: 202,
   emperor_palpatine: 170, general_grievous: 216, han_solo: 180, jabba_the_hutt: 390,
   kit_fisto: 196, luke_skywalker: 172, mace_windu: 188, obi_wan_kenobi: 182, padme_amidala: 165,
   princess_leia: 150, r2d2: 96, wicket: 88, yoda: 66}

# A child may answer a question about one of these looks with a colour alone. The colours here
# mean yes, and any other means no.
colours:
  blond_hair: [gold]
  green: [green]
  gold: [gold]
  lightsaber: [blue, green, purple, red]
  red_lightsaber: [red]
other_colours: [orange, silver, wears_black, wears_brown, wears_white]
