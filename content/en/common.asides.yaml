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
  praise: [What a crew!, "Hear, hear!", I do like a cheerful table., Clever work all round!]
  thinking: [Take your time., I can hear your brain whirring!, Think away. I'm listening., Good thinking takes a moment.]
  mishap:
    - Oops! Even starships have spills.
    - Space turbulence! Put it right, and we'll go on.
    - "Oh dear! If you need a moment, say: {wake_word}, pause."
