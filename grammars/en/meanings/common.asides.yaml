# Things said in passing during a game. Each topic has a line in content/en/common.asides.yaml.
intents:
  chat:
    data:
      - slots: {topic: remark}
        examples: [my tooth is wobbly computer, guess what i did today, i've got a star wars lunch box]
      - slots: {topic: needs}
        examples: ["i'm (hungry|thirsty|starving|cold|too hot)", my tummy's rumbling, i want a snack, my (leg|foot) has gone to sleep]
      - slots: {topic: scared}
        examples: ["i'm (frightened|a bit scared of him)", "that (noise|sound) (scared me|made me jump)", he gives me nightmares, that's creepy]
      - slots: {topic: praise}
        examples: [well played everyone, what a good spotter you are, "(clever|smart) thinking", you're getting good at this, "she's (brilliant|really good) at this"]
      - slots: {topic: thinking}
        examples: [i'm still thinking, i can't decide, let me have a think, i'm working it out, it's on the tip of my tongue]
      - slots: {topic: mishap}
        examples: ["i've (spilt|spilled) my (juice|drink)", "the (cat|baby) has knocked everything over", oops they all fell over, the cards are all sticky now]
      - slots: {topic: hope}
        examples: [fingers crossed, i can't bear to look, "i'm (so|really) nervous", i've got butterflies in my tummy, wish (me|us) luck, we're never going to make it, this is so tense]
      - slots: {topic: grumble}
        examples: [just my luck, "oh (bother|rats|man) that's bad luck", why does it always happen to me, "my poor (ship|spaceship)", that's so annoying]
      - slots: {topic: proud}
        examples: ["i'm (really|very) good at (finding things|puzzles|sums)", i knew that already, i told you so, my ship is the fastest in the galaxy, aren't we clever]
      - slots: {topic: sight}
        examples: [ooh that's pretty, "it looks like (a cookie|our cat|a snowman)", this one's all snowy, what a funny picture, that's a cute name]
      - slots: {topic: cheek}
        examples: ["(dad|grandpa) is about a hundred", "(dad's|mum's) (hopeless|ancient)", he's doing his victory dance]
      - slots: {topic: appetite}
        examples: [do you (ever get hungry|eat), do you want some of our (dinner|pizza), would you like a biscuit, "do you (sleep|dream)", have you been asleep]
      - slots: {topic: parting}
        examples: [will you (be sad|miss us) when we go, do you get lonely, what do you do when we're not here]
