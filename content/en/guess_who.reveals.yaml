# How a child who cannot read would know each character. It follows the name, after a comma.
known_as:
  aayla_secura: the blue lady
  ahsoka_tano: the orange girl with the stripes
  anakin_skywalker: the young Jedi in dark clothes
  asajj_ventress: the bald lady with two lightsabers
  boba_fett: with the green helmet
  c3po: the gold robot
  captain_rex: the soldier in white and blue
  chewbacca: the big furry one
  count_dooku: the baddie with the white beard
  darth_maul: with the red face and horns
  darth_vader: with the black helmet
  emperor_palpatine: the old baddie in the hood
  general_grievous: the robot with four arms
  han_solo: Chewie's best friend
  jabba_the_hutt: the giant slug
  kit_fisto: the green Jedi with tentacles
  luke_skywalker: the Jedi with yellow hair
  mace_windu: with the purple lightsaber
  obi_wan_kenobi: the Jedi with the beard
  padme_amidala: the queen
  princess_leia: with her hair in buns
  r2d2: the little robot who beeps
  wicket: the one like a teddy bear
  yoda: the little green one

# Said when a secret is out, just after the name. Each is one sentence, and none spoils a film.
reveal:
  aayla_secura:
    - She's blue from her head-tails to her toes.
    - She never needs a hairbrush, the lucky thing.
    - Her lightsaber even matches her face!
    - She's waving both head-tails at you.
  ahsoka_tano:
    - She's stripy, speedy and a little bit cheeky.
    - She was hiding behind her own horns.
    - She'd do a backflip now, if there were room.
    - She always has an answer, just like me.
  anakin_skywalker:
    - He can fly anything, but landing is another matter.
    - He mends robots, so I'm very fond of him.
    - He was getting fidgety, keeping so still.
    - Please don't offer him a sandpit.
  asajj_ventress:
    - She has two red lightsabers, and no hair to get in the way.
    - She sneaks about so well that I nearly lost her myself.
    - She's glaring, but that's just her face.
    - One lightsaber was never enough for her.
  boba_fett:
    - He finds people for a living, and now he's been found.
    - Whoosh, off he goes on his jetpack!
    - That helmet could do with some of my polish.
    - He doesn't say much, so he's good at secrets.
  c3po:
    - He's very nearly as shiny as I am.
    - He was worried the whole time.
    - He can say hello in six million ways.
    - It's hard to hide when you're gold all over.
  captain_rex:
    - He was standing to attention all along.
    - He has millions of brothers, so imagine the birthdays!
    - He's saluting you under that helmet.
    - He's the bravest soldier ever to wear blue stripes.
  chewbacca:
    - That's a lot of fur to keep hidden.
    - He was trying so hard not to roar.
    - Imagine how long his bath takes!
    - He gives the biggest hugs in the galaxy.
  count_dooku:
    - He's the poshest baddie in space.
    - Just look at that cape swish!
    - His beard is almost as tidy as my memory.
    - Even his lightsaber has a fancy handle.
  darth_maul:
    - With those horns, he can never wear a woolly hat.
    - His lightsaber is pointy at both ends, so stand back!
    - That face paint never washes off.
    - He's red, he's spiky, and he's cross at being found.
  darth_vader:
    - I thought I could hear breathing!
    - He's terrible at hide and seek, with all that puffing.
    - I do admire a well-polished helmet.
    - He has any colour of cape you like, so long as it's black.
  emperor_palpatine:
    - He was cackling under that hood all along.
    - Don't shake his hand, it's full of lightning!
    - He rules the galaxy in his dressing gown.
    - He's the wrinkliest baddie of them all.
  general_grievous:
    - With four arms, he's wonderful at washing up.
    - I thought I heard a cough!
    - He needs two pairs of mittens.
    - He clanks so much, it's a wonder he stayed hidden.
  han_solo:
    - He says his ship is the fastest, to anyone who'll listen.
    - He thinks he's even more dashing than I am.
    - He has a Wookiee for a best friend, so be polite.
    - He never has a plan, and it usually works.
  jabba_the_hutt:
    - You could have followed the trail of slime!
    - He's far too big to hide behind anything.
    - He has no legs, so he saves a fortune on socks.
    - Quick, hide the frogs, it's his snack time!
  kit_fisto:
    - He has the biggest grin of any Jedi.
    - He could have hidden in the bath all day.
    - Who needs hair, when you have tentacles?
    - He's green, he's grinning, and he's dripping on the floor.
  luke_skywalker:
    - He's the farm boy who flew off to the stars.
    - Somebody pour him a glass of blue milk!
    - He grew up with two suns, and twice the sun cream.
    - He's kind to robots, which shows good taste.
  mace_windu:
    - Purple is a splendid colour for a lightsaber.
    - His head is nearly as shiny as my lid.
    - He looks stern, but I think he enjoyed that.
    - One frown from him, and the baddies tidy their rooms.
  obi_wan_kenobi:
    - He has the best manners, and the best beard.
    - He was stroking his beard the whole time.
    - He stays polite even in a sword fight.
    - He'd like a nice sit down now.
  padme_amidala:
    - She has more outfits than I have buttons.
    - She's a queen who does her own rescuing.
    - Everybody bow, and mind her enormous hairdo!
    - She loves a disguise, so she enjoyed that.
  princess_leia:
    - Those buns are hair, so please don't nibble them.
    - She's the princess who tells the rescuers what to do.
    - She's small, she's brave, and she's in charge.
    - No baddie has ever got a secret out of her.
  r2d2:
    - Beep, boop, that's robot for hello!
    - He looks like a bin, but he's a hero.
    - He's the second cleverest machine I know.
    - He's so pleased that his head is spinning.
  wicket:
    - He looks like a teddy, but mind the spear!
    - He was up a tree the whole time.
    - He's the fluffiest warrior in the forest.
    - He's doing a little stompy dance.
  yoda:
    - Those ears were sticking out all along.
    - He's nine hundred, so think of the birthday candles!
    - Small and green and very wise, he is.
    - He's little enough to hide in your school bag.
