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
