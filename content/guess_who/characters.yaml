# The 24 characters of the box. Their names are in content/en/guess_who.yaml.
# An empty list is "unknown".
characters:
  aayla_secura: {gender: female, species: [twilek], role: jedi, side: light_side, groups: [republic]}
  ahsoka_tano: {gender: female, species: [togruta], role: jedi, side: light_side, groups: [republic]}
  anakin_skywalker: {gender: male, species: [human], role: jedi, side: light_side, groups: [republic]}
  asajj_ventress: {gender: female, species: [rattataki], role: sith, side: dark_side, groups: [separatist]}
  boba_fett: {gender: male, species: [human], role: bounty_hunter, side: dark_side, groups: []}
  c3po: {gender: male, species: [droid], role: droid, side: light_side, groups: [republic, rebel_alliance]}
  captain_rex: {gender: male, species: [human], role: clone_trooper, side: light_side, groups: [republic]}
  chewbacca: {gender: male, species: [wookiee], role: rebel_pilot, side: light_side, groups: [republic, rebel_alliance]}
  count_dooku: {gender: male, species: [human], role: sith, side: dark_side, groups: [separatist]}
  darth_maul: {gender: male, species: [zabrak], role: sith, side: dark_side, groups: [separatist]}
  darth_vader: {gender: male, species: [human], role: sith, side: dark_side, groups: [empire]}
  emperor_palpatine: {gender: male, species: [human], role: sith, side: dark_side, groups: [empire]}
  general_grievous: {gender: male, species: [kaleesh, droid], role: separatist_leader, side: dark_side, groups: [separatist]}
  han_solo: {gender: male, species: [human], role: rebel_pilot, side: light_side, groups: [rebel_alliance]}
  jabba_the_hutt: {gender: male, species: [hutt], role: criminal, side: dark_side, groups: []}
  kit_fisto: {gender: male, species: [nautolan], role: jedi, side: light_side, groups: [republic]}
  luke_skywalker: {gender: male, species: [human], role: jedi, side: light_side, groups: [rebel_alliance]}
  mace_windu: {gender: male, species: [human], role: jedi, side: light_side, groups: [republic]}
  obi_wan_kenobi: {gender: male, species: [human], role: jedi, side: light_side, groups: [republic]}
  padme_amidala: {gender: female, species: [human], role: republic_leader, side: light_side, groups: [republic]}
  princess_leia: {gender: female, species: [human], role: rebel_leader, side: light_side, groups: [rebel_alliance]}
  r2d2: {gender: male, species: [droid], role: droid, side: light_side, groups: [republic, rebel_alliance]}
  wicket: {gender: male, species: [ewok], role: warrior, side: light_side, groups: [rebel_alliance]}
  yoda: {gender: male, species: [], role: jedi, side: light_side, groups: [republic]}

# Any other species, an unknown one included, is an alien.
not_alien: [human, droid]

# Traits that are true when any of their parts is.
umbrellas:
  leader: [separatist_leader, republic_leader, rebel_leader]

# The traits above that the assistant asks about. Players may ask about them all.
assistant_asks:
  [female, male, human, droid, alien, wookiee, ewok, jedi, sith, bounty_hunter, clone_trooper,
   light_side, dark_side, empire, rebel_alliance, separatist]
