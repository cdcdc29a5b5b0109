listening: Listening
deaf: Waiting for a microphone

same_pin: "button_pin and light_pin are both {pin}. Give each a pin of its own."
needs_gpiozero: "The button and light need gpiozero. Run: pip install gpiozero"
no_pins: "Cannot use the button and light: {reason}. They need a Raspberry Pi, python3-lgpio, and a user in the gpio group."
no_power_off: "Cannot switch off: {reason}"
