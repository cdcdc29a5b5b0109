# Who has each look. These are model-labelled from each character's best-known costume, and may
# differ from the pictures on your cards. To change them, copy this file to
# ~/.local/share/tabletop/content/guess_who/looks.yaml and edit the copy.
#
# Whoever is not listed does not have the look; [] is nobody. A look that you delete can no longer
# be asked about.
looks:
  furry: [chewbacca, wicket]
  helmet: [boba_fett, captain_rex, darth_vader, general_grievous]
  hat: [boba_fett, captain_rex, darth_vader, emperor_palpatine, wicket]
  hood: [emperor_palpatine, wicket]
  cloak:
    [anakin_skywalker, boba_fett, count_dooku, darth_maul, darth_vader, emperor_palpatine,
     general_grievous, kit_fisto, mace_windu, obi_wan_kenobi, yoda]
  armour: [boba_fett, captain_rex, darth_vader, general_grievous]
  jetpack: [boba_fett]
  glasses: []
  dress: [princess_leia]
  wears_black: [anakin_skywalker, count_dooku, darth_maul, darth_vader, emperor_palpatine]
  wears_white: [captain_rex, luke_skywalker, obi_wan_kenobi, padme_amidala, princess_leia]
  wears_brown: [aayla_secura, ahsoka_tano, kit_fisto, mace_windu, wicket, yoda]

  beard: [count_dooku, obi_wan_kenobi]
  moustache: [count_dooku, obi_wan_kenobi]
  bald: [asajj_ventress, darth_maul, jabba_the_hutt, mace_windu, yoda]
  hair:
    [anakin_skywalker, chewbacca, count_dooku, han_solo, luke_skywalker, obi_wan_kenobi,
     padme_amidala, princess_leia, wicket]
  brown_hair:
    [anakin_skywalker, chewbacca, han_solo, obi_wan_kenobi, padme_amidala, princess_leia, wicket]
  blond_hair: [luke_skywalker]
  white_hair: [count_dooku]
  black_hair: []
  red_hair: []
  long_hair: [chewbacca, padme_amidala, princess_leia]
  short_hair: [anakin_skywalker, count_dooku, han_solo, luke_skywalker, obi_wan_kenobi, wicket]
  horns: [ahsoka_tano, darth_maul]
  head_tails: [aayla_secura, ahsoka_tano, kit_fisto]
  big_ears: [yoda]
  tattoos: [ahsoka_tano, asajj_ventress, darth_maul]
  tail: [jabba_the_hutt]
  legs:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex,
     chewbacca, count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo,
     kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala, princess_leia, r2d2,
     wicket, yoda]

  # The colour of skin or metal.
  green: [jabba_the_hutt, kit_fisto, yoda]
  blue: [aayla_secura, r2d2]
  red: [darth_maul]
  orange: [ahsoka_tano]
  gold: [c3po]
  dark_skin: [mace_windu]
  metal: [c3po, general_grievous, r2d2]

  lightsaber:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, count_dooku, darth_maul,
     darth_vader, emperor_palpatine, general_grievous, kit_fisto, luke_skywalker, mace_windu,
     obi_wan_kenobi, yoda]
  blue_lightsaber:
    [aayla_secura, anakin_skywalker, general_grievous, luke_skywalker, obi_wan_kenobi]
  green_lightsaber: [ahsoka_tano, general_grievous, kit_fisto, yoda]
  red_lightsaber: [asajj_ventress, count_dooku, darth_maul, darth_vader, emperor_palpatine]
  purple_lightsaber: [mace_windu]
  several_blades: [ahsoka_tano, asajj_ventress, darth_maul, general_grievous]
  blaster: [boba_fett, captain_rex, chewbacca, han_solo, padme_amidala, princess_leia]
  weapon:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, captain_rex,
     chewbacca, count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo,
     kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala, princess_leia, wicket,
     yoda]
  force:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, count_dooku, darth_maul,
     darth_vader, emperor_palpatine, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, yoda]

  tall: [chewbacca, count_dooku, darth_vader, general_grievous, kit_fisto]
  big: [chewbacca, darth_vader, general_grievous, jabba_the_hutt]
  short: [r2d2, wicket, yoda]
  old: [count_dooku, emperor_palpatine, yoda]
  young: [ahsoka_tano, anakin_skywalker, luke_skywalker, padme_amidala, princess_leia, wicket]
  child: [ahsoka_tano]
  princess: [princess_leia]
  queen: [padme_amidala]
  royal: [padme_amidala, princess_leia]
  animal: [chewbacca, jabba_the_hutt, wicket]
  stormtrooper: []
  speaks:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex,
     count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo, kit_fisto,
     luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala, princess_leia, yoda]

# The looks that the assistant asks about: those that are hard to disagree on.
assistant_asks:
  [furry, helmet, beard, head_tails, green, gold, lightsaber, red_lightsaber, blond_hair, short,
   old, princess]
