# Spellings that make the voices say a word rightly; both of them read with espeak-ng's rules.
# Whole words match, in any letter case. Check one with: espeak-ng -v en-us -q --ipa WORD
words:
  Aayla: Ayla
  Secura: Seck-oora
  Asajj: Asahzh
  C-3PO: See Threepio
  C3PO: See Threepio
  Chewbacca: Chew-bocka
  Dooku: Doo-koo
  Han: Hahn
  Jabba: Jahba
  Obi-Wan: Obee Wahn
  Kenobi: Ken-obee
  Padmé: Padmay
  Padme: Padmay
  Amidala: Ammy-dahla
  R2-D2: Ar Two Dee Two
  R2D2: Ar Two Dee Two
  Wicket W. Warrick: Wicket double-you Warrick

  Ewok: Eewok
  Ewoks: Eewoks
  Kaleesh: Kuh-leesh
  Nautolan: Naw-tohlan
  Nautolans: Naw-tohlans
  Rattataki: Ratta-tahky
  Togruta: Toe-groota
  Twi'lek: Tweelek
  Twi'leks: Tweeleks
  astromech: astro-meck
  Padawan: Paddawahn

  Dr.: Doctor
  Mr.: Mister
  Mrs.: Missus
  Ms.: Miz
  Prof.: Professor
  Capt.: Captain
  Cmdr.: Commander
  Lt.: Lieutenant
  Sgt.: Sergeant
  Mt.: Mount
  vs.: versus
  e.g.: for example
  i.e.: that is
  approx.: approximately

  Shh: Shush
  rematch: ree-match
  # Before another word, a lone A is read as the article.
  A or: eigh or
  A in the alphabet: eigh in the alphabet
  A in it: eigh in it

  Bespin: Besspin
  Coruscant: Corrasont
  Dagobah: Day-go-bah
  Endor: End-or
  Geonosis: Jeeonohsis
  Jedha: Jedda
  Kashyyyk: Kuh-sheek
  Naboo: Nuh-boo
  Tatooine: Tatooeen

# No sentence ends after one of these.
abbreviations: [St., Gen., Col., Adm., Maj., Cpl., Pvt., Rev., Fig., Vol., Dept., Jr., Sr.]
# After one of these, even a lone I, V or X is a Roman numeral.
numbered: [Episode, Chapter, Part, Act, Book, Volume, Level, Sector, Deck, Room, War]
# A sign is said after its amount: the name for one, and for any other number.
currencies:
  $: [dollar, dollars]
  £: [pound, pounds]
  €: [euro, euros]
  ¥: [yen, yen]
magnitudes: [thousand, million, billion]
