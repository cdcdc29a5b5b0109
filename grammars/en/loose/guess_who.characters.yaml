# A question about someone who is named must never be taken for one about the secret.
intents:
  tell_more:
    allows: ["<link>|{trait:_}|so|not|such|like|always"]
    data:
      - {cues: ["^ (why (is|does|has|did|was|can) [not]|how come) {character} ..."], slots: {about: why}, spare: 3}
  outsider:
    data:
      - {cues: ["^ (is|does|was|has|can) {outsider:who} <links> {trait:_} $"], preferred: true}
