# Finer looks, and the stories that a character is in. All are model-labelled. To change one, add
# its line to your copy of looks.yaml, which wins over this file.
looks:
  visible_eyes:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, c3po, chewbacca, count_dooku,
     darth_maul, emperor_palpatine, general_grievous, han_solo, jabba_the_hutt, kit_fisto,
     luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala, princess_leia, r2d2, wicket, yoda]
  yellow_eyes: [c3po, darth_maul, emperor_palpatine, general_grievous, jabba_the_hutt]
  black_eyes: [kit_fisto, r2d2, wicket]
  big_eyes: [c3po, jabba_the_hutt, kit_fisto, yoda]
  one_eye: [r2d2]
  visible_face:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, c3po, chewbacca, count_dooku,
     darth_maul, emperor_palpatine, han_solo, jabba_the_hutt, kit_fisto, luke_skywalker, mace_windu,
     obi_wan_kenobi, padme_amidala, princess_leia, wicket, yoda]
  nose:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, c3po, chewbacca, count_dooku,
     darth_maul, emperor_palpatine, han_solo, luke_skywalker, mace_windu, obi_wan_kenobi,
     padme_amidala, princess_leia, wicket, yoda]
  teeth:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, chewbacca, count_dooku,
     darth_maul, emperor_palpatine, han_solo, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi,
     padme_amidala, princess_leia, wicket, yoda]
  visible_ears:
    [anakin_skywalker, asajj_ventress, count_dooku, darth_maul, han_solo, luke_skywalker,
     mace_windu, obi_wan_kenobi, padme_amidala, wicket, yoda]
  mouth:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, c3po, chewbacca, count_dooku,
     darth_maul, emperor_palpatine, han_solo, jabba_the_hutt, kit_fisto, luke_skywalker, mace_windu,
     obi_wan_kenobi, padme_amidala, princess_leia, wicket, yoda]
  sharp_teeth: [chewbacca, darth_maul]
  scar: [anakin_skywalker]
  wrinkly: [count_dooku, emperor_palpatine, jabba_the_hutt, yoda]
  stripes: [ahsoka_tano, darth_maul]
  spots: []
  buns: [princess_leia]
  headgear:
    [aayla_secura, ahsoka_tano, boba_fett, captain_rex, darth_maul, darth_vader, emperor_palpatine,
     kit_fisto, wicket]
  crown: []
  silver: [general_grievous, r2d2]
  purple: []

  arms:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex,
     chewbacca, count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo,
     jabba_the_hutt, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala,
     princess_leia, wicket, yoda]
  fingers:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex,
     chewbacca, count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo,
     jabba_the_hutt, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala,
     princess_leia, wicket, yoda]
  four_arms: [general_grievous]
  robot_hand: [anakin_skywalker, c3po, darth_vader, general_grievous, luke_skywalker]
  claws: [general_grievous, yoda]
  wheels: [r2d2]
  wings: []
  round: [jabba_the_hutt, r2d2, wicket]
  slimy: [jabba_the_hutt]
  outgrows_child:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex,
     chewbacca, count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo,
     jabba_the_hutt, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala,
     princess_leia]
  outgrows_adult: [chewbacca, darth_vader, general_grievous, jabba_the_hutt]

  clothes:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, captain_rex,
     count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo, kit_fisto,
     luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala, princess_leia, wicket, yoda]
  belt:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, captain_rex, chewbacca,
     count_dooku, darth_maul, darth_vader, han_solo, kit_fisto, luke_skywalker, mace_windu,
     obi_wan_kenobi, padme_amidala, princess_leia]
  boots:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, captain_rex,
     count_dooku, darth_maul, darth_vader, emperor_palpatine, han_solo, kit_fisto, luke_skywalker,
     mace_windu, obi_wan_kenobi, padme_amidala, princess_leia]
  gloves: [ahsoka_tano, anakin_skywalker, boba_fett, captain_rex, darth_maul, darth_vader]
  trousers:
    [aayla_secura, ahsoka_tano, anakin_skywalker, boba_fett, captain_rex, count_dooku, darth_maul,
     darth_vader, han_solo, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala]
  backpack: [boba_fett]
  antenna: [boba_fett, captain_rex]
  buttons: [darth_vader, r2d2]
  black_helmet: [darth_vader]
  white_helmet: [captain_rex, general_grievous]
  green_helmet: [boba_fett]
  black_cloak: [anakin_skywalker, darth_maul, darth_vader, emperor_palpatine]
  brown_cloak: [count_dooku, kit_fisto, mace_windu, obi_wan_kenobi, yoda]
  white_beard: [count_dooku]
  brown_beard: [obi_wan_kenobi]
  white_armour: [captain_rex, general_grievous]
  mandalorian: [boba_fett]
  crossbow: [chewbacca]
  stick: [wicket, yoda]

  beeps: [r2d2]
  roars: [chewbacca]
  loud_breathing: [darth_vader, general_grievous]
  odd_speech: [chewbacca, jabba_the_hutt, r2d2, wicket, yoda]
  flies: [boba_fett, r2d2]
  lightning: [count_dooku, emperor_palpatine]
  grown_up:
    [aayla_secura, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex, chewbacca,
     count_dooku, darth_maul, darth_vader, emperor_palpatine, general_grievous, han_solo,
     jabba_the_hutt, kit_fisto, luke_skywalker, mace_windu, obi_wan_kenobi, padme_amidala,
     princess_leia, r2d2, wicket, yoda]
  baby: []
  king: [emperor_palpatine]

  clone_wars:
    [aayla_secura, ahsoka_tano, anakin_skywalker, asajj_ventress, boba_fett, c3po, captain_rex,
     chewbacca, count_dooku, darth_maul, emperor_palpatine, general_grievous, jabba_the_hutt,
     kit_fisto, mace_windu, obi_wan_kenobi, padme_amidala, r2d2, yoda]
  old_films:
    [boba_fett, c3po, chewbacca, darth_vader, emperor_palpatine, han_solo, jabba_the_hutt,
     luke_skywalker, obi_wan_kenobi, princess_leia, r2d2, wicket, yoda]
  prequels:
    [aayla_secura, anakin_skywalker, boba_fett, c3po, chewbacca, count_dooku, darth_maul,
     darth_vader, emperor_palpatine, general_grievous, jabba_the_hutt, kit_fisto, mace_windu,
     obi_wan_kenobi, padme_amidala, r2d2, yoda]
