# Every sound is generated from a list of notes.
#   hertz, seconds  pitch and length; `to` slides the pitch
#   at              when it starts; several times repeat it
#   timbre          bell (the default), pure, horn, wood or noise
#   shape           fade (the default), hold or swell
#   level           0 to 1, by default 0.5
sounds:
  listening:
    - {hertz: 784, seconds: 0.1, level: 0.3}
    - {hertz: 1175, seconds: 0.14, at: [0.06], level: 0.3}
  not_understood:
    - {hertz: 494, seconds: 0.14, level: 0.4}
    - {hertz: 392, seconds: 0.2, at: [0.1], level: 0.4}
  die:
    - {hertz: 950, seconds: 0.05, timbre: wood, at: [0, 0.17, 0.35, 0.48, 0.56], level: 0.6}
    - {hertz: 720, seconds: 0.06, timbre: wood, at: [0.08, 0.27, 0.42, 0.53, 0.6], level: 0.5}
    - {hertz: 2400, seconds: 0.025, timbre: noise, at: [0, 0.08, 0.17, 0.27, 0.35, 0.42], level: 0.35}
  alarm:
    - {hertz: 440, to: 880, seconds: 0.34, timbre: horn, shape: hold, at: [0, 0.4, 0.8], level: 0.55}
  tick:
    - {hertz: 1250, seconds: 0.05, timbre: wood}
  time_up:
    - {hertz: 784, seconds: 0.13, timbre: horn, shape: hold, at: [0, 0.18]}
    - {hertz: 523, seconds: 0.8, timbre: horn, at: [0.36], level: 0.7}
    - {hertz: 262, seconds: 0.8, at: [0.36], level: 0.3}
  drumroll:
    - {hertz: 1500, seconds: 1.2, timbre: noise, shape: swell, level: 0.12}
    - hertz: 210
      seconds: 0.08
      timbre: wood
      level: 0.4
      at: [0, 0.11, 0.21, 0.3, 0.38, 0.45, 0.52, 0.58, 0.64, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1]
    - {hertz: 170, to: 110, seconds: 0.3, at: [1.1], level: 0.7}
    - {hertz: 5000, seconds: 0.35, timbre: noise, at: [1.1], level: 0.3}
  chip:
    - {hertz: 1319, seconds: 0.1}
    - {hertz: 1760, seconds: 0.35, at: [0.08]}
  win:
    - {hertz: 523, seconds: 0.3, timbre: horn}
    - {hertz: 659, seconds: 0.3, timbre: horn, at: [0.13]}
    - {hertz: 784, seconds: 0.3, timbre: horn, at: [0.26]}
    - {hertz: 1047, seconds: 1.1, timbre: horn, at: [0.42]}
    - {hertz: 659, seconds: 1.1, at: [0.42], level: 0.3}
    - {hertz: 392, seconds: 1.1, at: [0.42], level: 0.3}
  lose:
    - {hertz: 392, seconds: 0.4, timbre: horn}
    - {hertz: 349, seconds: 0.4, timbre: horn, at: [0.24]}
    - {hertz: 311, to: 294, seconds: 0.8, timbre: horn, at: [0.48]}
  right:
    - {hertz: 659, seconds: 0.2}
    - {hertz: 831, seconds: 0.2, at: [0.08]}
    - {hertz: 988, seconds: 0.4, at: [0.16]}
  wrong:
    - {hertz: 233, seconds: 0.14, timbre: horn, shape: hold, level: 0.4}
    - {hertz: 185, seconds: 0.26, timbre: horn, shape: hold, at: [0.18], level: 0.4}
  asteroid:
    - {hertz: 2200, to: 500, seconds: 0.4, timbre: noise, shape: swell, level: 0.3}
    - {hertz: 420, to: 120, seconds: 0.7, timbre: noise, at: [0.34], level: 0.9}
    - {hertz: 140, to: 60, seconds: 0.5, at: [0.34]}
  whoosh:
    - {hertz: 350, to: 2600, seconds: 0.5, timbre: noise, shape: swell, level: 0.45}
  droid:
    - {hertz: 1300, to: 2500, seconds: 0.12, timbre: pure, shape: hold, at: [0, 0.5], level: 0.25}
    - {hertz: 2100, seconds: 0.045, timbre: pure, shape: hold, at: [0.15, 0.27, 0.66], level: 0.25}
    - {hertz: 1560, seconds: 0.045, timbre: pure, shape: hold, at: [0.21, 0.72], level: 0.25}
    - {hertz: 2400, to: 950, seconds: 0.15, timbre: pure, shape: hold, at: [0.33], level: 0.25}
    - {hertz: 1100, to: 2800, seconds: 0.22, timbre: pure, shape: hold, at: [0.79], level: 0.25}
  penalty:
    - {hertz: 620, to: 155, seconds: 0.5, timbre: horn, shape: hold, level: 0.4}
  warning:
    - {hertz: 880, seconds: 0.45, at: [0, 0.25]}
  machine:
    - {hertz: 110, to: 330, seconds: 0.55, timbre: horn, shape: swell, level: 0.4}
    - {hertz: 1000, seconds: 0.04, timbre: wood, at: [0, 0.1, 0.2], level: 0.4}
    - {hertz: 1319, seconds: 0.2, at: [0.5], level: 0.35}

# The music when the user has none: chords in hertz, each fading into the next.
ambience:
  chord_seconds: 9
  chords:
    - [146.8, 220.0, 349.2, 659.3]
    - [116.5, 233.1, 349.2, 587.3]
    - [174.6, 261.6, 392.0, 440.0]
    - [130.8, 196.0, 329.6, 587.3]
    - [146.8, 220.0, 293.7, 523.3]
    - [98.0, 233.1, 293.7, 440.0]
    - [110.0, 220.0, 329.6, 493.9]
