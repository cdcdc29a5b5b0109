# What the assistant says about the phones and tablets that show the table's page.
care:
  phone:
    invite: "In your phone's browser, open {address}. Then type this code: {code}. It works for five minutes."
    no_page: My page for phones is switched off just now. The manual tells a grown-up how to switch it on.
    speaker_test: Testing, one, two, three. If you can hear me, the speaker works.
    none: No phones are connected to me.
    forget:
      one: Shall I forget the phone that is connected? It will need a new code.
      other: Shall I forget all {count} phones and tablets? They will need a new code.
    forgotten: "Forgotten. To start again, say: {wake_word}, connect a phone."
