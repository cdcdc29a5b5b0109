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
