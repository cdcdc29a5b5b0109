# Example sentences for pairing phones and tablets.
intents:
  connect_phone:
    data:
      - examples:
          - (connect|pair|link|hook up) (a|my|our|this|mum's) (phone|tablet|ipad)
          - (connect|pair) (to|with) my (phone|tablet|iphone|laptop)
          - can (i|we) (play|see the game) on (my|the) (phone|tablet|ipad)
          - how do i connect my (phone|tablet)
          - (show|put) the game on (my|the) (phone|tablet|ipad)
          - (add|set up) (a new|another) (phone|tablet|device)
          - what's the (address|link) (of|for) your (page|website)
          - (give me|i need) a (new pairing code|code for my phone)
          - open the web page
          - show me the q r code
          - i want to use my (phone|tablet) as a screen
  forget_phones:
    data:
      - examples:
          - (forget|disconnect|unpair|remove) (all the|our|the) (phones|tablets|devices)
          - (forget|disconnect|unpair) (my|the|every) (phone|tablet|ipad)
          - log (everyone|all the phones) out of the page
          - kick the (phones|tablets) off
          - clear the paired devices
          - reset the pairing
          - stop sharing with the phones
          - unlink the (phones|tablet)
          - don't let any phones connect any more
          - take away the tablet's access
