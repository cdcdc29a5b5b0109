# Answers to things said in passing, by their topic in grammars/en/meanings/common.asides.yaml.
chat:
  needs:
    - "Look after the crew first! For a break, say: {wake_word}, pause."
    - "A comfy crew plays best. If you need a break, say: {wake_word}, pause."
    - "I only run on electricity, lucky me. For a break, say: {wake_word}, pause."
  scared:
    - It's only pretend, and we're all here together.
    - Don't worry. Nothing in this game can leave the table.
    - Even brave pilots get the wobbles. You're quite safe.
  praise: [What a nice thing to say!, Kind words make my lights glow., I do like a cheerful table.]
  thinking: [Take your time., I can hear your brain whirring!, Think away. I'm listening., Good thinking takes a moment.]
  mishap:
    - Oops! Even starships have spills.
    - Space turbulence! Put it right, and we'll go on.
    - "Oh dear! If you need a moment, say: {wake_word}, pause."
  hope: [Fingers crossed! I'd cross mine if I had any., "Deep breath, crew. You can do this!", The suspense is making my lights flicker!]
  grumble: ["Oh, bother! Luck does turn, you know.", "How annoying! Chin up, crew.", That would make me beep too.]
  proud: [Very impressive!, I could tell you were a clever one., Then I'm glad you're in my crew!]
  sight: [I wish I could see it!, "Ooh! You'll have to be my eyes.", You do notice things!]
  cheek: [How cheeky!, Hee hee. I shall say nothing., "Oh, I say! What a crew."]
  appetite: ["No dinners or naps for me. Just a nice bit of electricity!", "I don't eat or sleep. That leaves more time for games!"]
  parting: [I'll be quite happy polishing my buttons until next time., Don't worry about me. I'll be here when you want another game.]
