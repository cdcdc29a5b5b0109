# Tabletop's settings. Each line shows the default or an example: remove its '# ' to change it.
# The service reads it when it starts. What tabletop.yaml on the card's boot partition sets
# wins over /etc/tabletop/settings.yaml.

## Devices, by any part of the name that `tabletop doctor` lists.
# microphone: USB
# speaker: Headphones
## Whether the sound card's own levels are made usable at each start.
# set_levels: yes

## One to three words that start a command.
# wake_word: computer

## The recogniser: auto, moonshine or vosk. Auto takes Vosk if it wins the doctor's comparison.
# engine: auto
## A folder with the recogniser's model, in place of the usual one.
# model: /usr/local/share/tabletop/models/my-model

## The voice: auto, espeak or piper. Auto takes Piper wherever it is installed and keeps up.
# voice: auto
## From 0.5 to 2.
# speed: 1.0
## From 1 to 10.
# volume: 7
## true leaves out every remark.
# brief: false

# language: en

## Your own music for Unlock.
# music_folder: /usr/local/share/tabletop/music

## A push-to-talk button and a listening light, by GPIO (BCM) number.
# button_pin: 17
# light_pin: 27

## Each game's house rules. Its page says what they mean.
# house_rules:
#   guess_who:
#     level: normal
#     variant: standard
#     championship: yes
#     first_to: 5
#     fair_play: yes
#     level_follows: yes
#     name_flips: easy
#     referee: no
#   eye_found_it:
#     timer_seconds: 30
#     head_start: Maya
#     safe_draws: 0
#     real_chips: no
#     auto_roll: no
#   unlock:
#     timer: yes
#     notifications: yes
#     hidden_object_help: no
#     music: no
#     count_up: no
#     beside_app: no
